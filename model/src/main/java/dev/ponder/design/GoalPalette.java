package dev.ponder.design;

import dev.ponder.text.Names;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** The 40 colours of goals, as a file names them. A goal with no {@code color} has the one after that of the goal before it. */
public final class GoalPalette {
    // Five of the first six are after Okabe and Ito. The rest were chosen to lie as far from all others as they can,
    // in normal sight and in the three kinds of dichromacy. They are for a dark background.
    private static final int[] COLORS = {
        0xE8804D, 0x56B4E9, 0xCC79A7, 0x3FB68B, 0xA290FC, 0xE6CF52, 0x0075CF, 0x487509, 0xFC3F75, 0x87F387, 0xBDE1D8,
        0x6351E1, 0xA25151, 0xC62D12, 0xBDBDD8, 0xBDD81B, 0x7E5AA2, 0xFCABB4, 0xA2C690, 0xB48712, 0x48876C, 0xF363CF,
        0x6C7536, 0x7E90C6, 0xAB2DBD, 0x995A7E, 0x51D8FC, 0xBDAB09, 0xA26CFC, 0xEA2D3F, 0x7ECF75, 0xABEAFC, 0xABFC75,
        0xCF7E5A, 0xE1EACF, 0x6CFCAB, 0x996CA2, 0xF390B4, 0xC6C65A, 0xEAF33F
    };

    public static final int COUNT = COLORS.length;

    private static final List<String> TEXTS = IntStream.of(COLORS)
            .mapToObj(rgb -> String.format(Locale.ROOT, "#%06x", rgb))
            .toList();

    private GoalPalette() {}

    public static String text(int slot) {
        return TEXTS.get(slot);
    }

    public static int rgb(int slot) {
        return COLORS[slot];
    }

    /** Returns a goal's own colour, or else that of its slot. */
    public static int rgb(Task goal, int slot) {
        return isCustom(goal.color()) ? Integer.parseInt(goal.color().substring(1), 16) : COLORS[slot];
    }

    public static boolean isColor(String text) {
        return DesignCheck.COLOR.matcher(text).matches();
    }

    public static boolean isCustom(String color) {
        return !color.isEmpty() && isColor(color) && !TEXTS.contains(Names.key(color));
    }

    /** Returns the slot that a goal names, or else {@code next}. */
    public static int slot(Task goal, int next) {
        int named = goal.color().isEmpty() ? -1 : TEXTS.indexOf(Names.key(goal.color()));
        return named < 0 ? next : named;
    }

    public static int[] slots(List<Task> tasks) {
        int[] slots = new int[tasks.size()];
        for (int i = 0, previous = -1; i < slots.length; i++) {
            slots[i] = slot(tasks.get(i), (previous + 1) % COUNT);
            previous = tasks.get(i).isGoal() ? slots[i] : previous;
        }
        return slots;
    }
}
