package dev.ponder.editor.analysis.check;

import java.util.List;
import java.util.Locale;

/**
 * How often each goal won in the sample of situations.
 *
 * @param sample how many situations it has
 * @param goals those that are not muted, the most frequent winner first
 * @param idle in how many situations no goal won
 */
public record WinShares(int sample, List<Share> goals, int idle) {
    /** How often one goal won, with its task index. */
    public record Share(int task, String goal, int wins) {}

    /** Formats a count with thousands separators. */
    public static String count(int situations) {
        return String.format(Locale.ROOT, "%,d", situations);
    }

    public double share(int wins) {
        return (double) wins / sample;
    }

    /** Formats a share so that neither a rare win nor a rare loss is rounded away. */
    public String percent(int wins) {
        long rounded = Math.round(100 * share(wins));
        return (rounded == 0 && wins > 0 ? "<1" : rounded == 100 && wins < sample ? ">99" : Long.toString(rounded))
                + " %";
    }
}
