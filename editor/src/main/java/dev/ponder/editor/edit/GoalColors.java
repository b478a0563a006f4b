package dev.ponder.editor.edit;

import static dev.ponder.design.GoalPalette.COUNT;

import dev.ponder.design.Design;
import dev.ponder.design.GoalPalette;
import dev.ponder.design.Task;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Shows the {@link GoalPalette} in either theme, and has each goal keep its colour. An edit that moves, adds or deletes a goal need
 * write only the one or two where the run of colours then breaks.
 */
public final class GoalColors {
    private static final int[] ON_LIGHT = {
        0xD55E00, 0x2596D1, 0xB5489A, 0x00936B, 0x7E5ACF, 0xCFB020, 0x4875FC, 0x485A2D, 0xFC5175, 0xABCF7E, 0xA287A2,
        0x2D24AB, 0x6C2D36, 0xA2001B, 0xC699FC, 0x5A9924, 0x6C1275, 0xF399AB, 0x90CFC6, 0x995100, 0x365163, 0xE15ACF,
        0x483F00, 0x9087FC, 0x6C2499, 0x7E1B51, 0x006C87, 0xEA7E3F, 0x2451D8, 0xCF243F, 0x5A7E48, 0xC6BDFC, 0x51E15A,
        0x7E515A, 0xD899CF, 0x1BB490, 0x9048AB, 0xAB1B75, 0xC6905A, 0xC6C699
    };

    private record Slots(List<Task> tasks, int[] byTask) {}

    /** A window asks for hundreds of colours of one design in a row. */
    private static volatile Slots latest = new Slots(List.of(), new int[0]);

    private GoalColors() {}

    public static int rgb(int slot, boolean dark) {
        return dark ? GoalPalette.rgb(slot) : ON_LIGHT[slot];
    }

    /** Returns the colour of the goal at a position among the tasks. */
    public static int rgb(Design design, int task, boolean dark) {
        if (task < 0 || task >= design.tasks().size()) {
            return rgb(0, dark);
        }
        Task goal = design.tasks().get(task);
        int slot = slots(design.tasks())[task];
        return GoalPalette.isCustom(goal.color()) ? GoalPalette.rgb(goal, slot) : rgb(slot, dark);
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
            if (given || GoalPalette.isCustom(task.color())) {
                previous = GoalPalette.slot(task, next);
            } else {
                previous = old != null ? was[old] : leastUsed(uses, next);
                uses[previous] += old == null ? 1 : 0;
                tasks.set(i, task.withColor(previous == next ? "" : GoalPalette.text(previous)));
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

    private static int[] slots(List<Task> tasks) {
        Slots known = latest;
        if (known.tasks() != tasks && hasSameColors(known.tasks(), tasks)) {
            latest = new Slots(tasks, known.byTask());
        } else if (known.tasks() != tasks) {
            known = new Slots(tasks, GoalPalette.slots(tasks));
            latest = known;
        }
        return known.byTask();
    }
}
