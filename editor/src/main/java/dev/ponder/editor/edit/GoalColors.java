package dev.ponder.editor.edit;

import dev.ponder.design.Design;
import dev.ponder.design.DesignCheck;
import dev.ponder.design.Task;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Gives each goal one of 40 colours, which it keeps. A goal with no {@code color} has the one after that of the goal before it, so
 * an edit that moves, adds or deletes a goal need write only the one or two where that run of colours then breaks.
 */
public final class GoalColors {
    // Five of the first six are after Okabe and Ito. The rest were chosen to lie as far from all others as they can,
    // in normal sight and in the three kinds of dichromacy. A file names each by its form for the dark theme.
    private static final int[] ON_DARK = {
        0xE8804D, 0x56B4E9, 0xCC79A7, 0x3FB68B, 0xA290FC, 0xE6CF52, 0x0075CF, 0x487509, 0xFC3F75, 0x87F387, 0xBDE1D8,
        0x6351E1, 0xA25151, 0xC62D12, 0xBDBDD8, 0xBDD81B, 0x7E5AA2, 0xFCABB4, 0xA2C690, 0xB48712, 0x48876C, 0xF363CF,
        0x6C7536, 0x7E90C6, 0xAB2DBD, 0x995A7E, 0x51D8FC, 0xBDAB09, 0xA26CFC, 0xEA2D3F, 0x7ECF75, 0xABEAFC, 0xABFC75,
        0xCF7E5A, 0xE1EACF, 0x6CFCAB, 0x996CA2, 0xF390B4, 0xC6C65A, 0xEAF33F
    };
    private static final int[] ON_LIGHT = {
        0xD55E00, 0x2596D1, 0xB5489A, 0x00936B, 0x7E5ACF, 0xCFB020, 0x4875FC, 0x485A2D, 0xFC5175, 0xABCF7E, 0xA287A2,
        0x2D24AB, 0x6C2D36, 0xA2001B, 0xC699FC, 0x5A9924, 0x6C1275, 0xF399AB, 0x90CFC6, 0x995100, 0x365163, 0xE15ACF,
        0x483F00, 0x9087FC, 0x6C2499, 0x7E1B51, 0x006C87, 0xEA7E3F, 0x2451D8, 0xCF243F, 0x5A7E48, 0xC6BDFC, 0x51E15A,
        0x7E515A, 0xD899CF, 0x1BB490, 0x9048AB, 0xAB1B75, 0xC6905A, 0xC6C699
    };

    public static final int COUNT = ON_DARK.length;

    private static final List<String> TEXTS = IntStream.of(ON_DARK)
            .mapToObj(rgb -> String.format(Locale.ROOT, "#%06x", rgb))
            .toList();

    private record Slots(List<Task> tasks, int[] byTask) {}

    /** A window asks for hundreds of colours of one design in a row. */
    private static volatile Slots latest = new Slots(List.of(), new int[0]);

    private GoalColors() {}

    /** Returns one of the 40 as a file has it. */
    public static String text(int slot) {
        return TEXTS.get(slot);
    }

    public static int rgb(int slot, boolean dark) {
        return (dark ? ON_DARK : ON_LIGHT)[slot];
    }

    /** Returns the colour of the goal at a position among the tasks. */
    public static int rgb(Design design, int task, boolean dark) {
        if (task < 0 || task >= design.tasks().size()) {
            return rgb(0, dark);
        }
        String given = design.tasks().get(task).color();
        return isCustom(given) ? Integer.parseInt(given.substring(1), 16) : rgb(slots(design.tasks())[task], dark);
    }

    public static boolean isColor(String text) {
        return DesignCheck.COLOR.matcher(text).matches();
    }

    /** Returns an edited design in which each goal that it had before has the colour that it had, unless the edit gave it one. */
    public static Design keep(Design before, Design after) {
        if (hasSameColors(before.tasks(), after.tasks())) {
            return after;
        }
        int[] was = slots(before.tasks());
        Map<String, Integer> positions = new HashMap<>();
        IntStream.range(0, was.length)
                .filter(i -> before.tasks().get(i).isGoal())
                .forEach(i -> positions.putIfAbsent(before.tasks().get(i).name(), i));
        Set<String> kept =
                after.tasks().stream().filter(Task::isGoal).map(Task::name).collect(Collectors.toSet());
        int[] uses = new int[COUNT];
        positions.forEach((name, position) -> uses[was[position]] += kept.contains(name) ? 1 : 0);
        List<Task> tasks = new ArrayList<>(after.tasks());
        int previous = -1;
        for (int i = 0; i < tasks.size(); i++) {
            Task task = tasks.get(i);
            if (!task.isGoal()) {
                continue;
            }
            int next = (previous + 1) % COUNT;
            boolean renamed = was.length == tasks.size()
                    && before.tasks().get(i).isGoal()
                    && !kept.contains(before.tasks().get(i).name());
            Integer old = positions.getOrDefault(task.name(), renamed ? i : null);
            boolean given =
                    old != null && !task.color().equals(before.tasks().get(old).color());
            if (given || isCustom(task.color())) {
                previous = slot(task, next);
            } else {
                previous = old != null ? was[old] : leastUsed(uses, next);
                uses[previous] += old == null ? 1 : 0;
                tasks.set(i, task.withColor(previous == next ? "" : text(previous)));
            }
        }
        return tasks.equals(after.tasks()) ? after : after.withTasks(tasks);
    }

    private static int leastUsed(int[] uses, int preferred) {
        return IntStream.range(0, COUNT)
                .map(i -> (preferred + i) % COUNT)
                .boxed()
                .min(Comparator.comparingInt(slot -> uses[slot]))
                .orElseThrow();
    }

    private static boolean hasSameColors(List<Task> one, List<Task> other) {
        boolean same = one.size() == other.size();
        for (int i = 0; same && i < one.size(); i++) {
            Task a = one.get(i);
            Task b = other.get(i);
            same = a == b
                    || (a.isGoal() == b.isGoal()
                            && a.name().equals(b.name())
                            && a.color().equals(b.color()));
        }
        return same;
    }

    private static boolean isCustom(String color) {
        return !color.isEmpty() && isColor(color) && !TEXTS.contains(Names.key(color));
    }

    private static int slot(Task goal, int next) {
        int named = goal.color().isEmpty() ? -1 : TEXTS.indexOf(Names.key(goal.color()));
        return named < 0 ? next : named;
    }

    private static int[] slots(List<Task> tasks) {
        Slots known = latest;
        if (known.tasks() != tasks && hasSameColors(known.tasks(), tasks)) {
            latest = new Slots(tasks, known.byTask());
        } else if (known.tasks() != tasks) {
            int[] slots = new int[tasks.size()];
            for (int i = 0, previous = -1; i < slots.length; i++) {
                slots[i] = slot(tasks.get(i), (previous + 1) % COUNT);
                previous = tasks.get(i).isGoal() ? slots[i] : previous;
            }
            known = new Slots(tasks, slots);
            latest = known;
        }
        return known.byTask();
    }
}
