package dev.ponder.program;

import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * The goals of one kind of character.
 *
 * @param goals in the order of the design, without the muted ones
 * @param bestFirst the same, by the most that each can score. The sooner a good row is found, the more rows are skipped
 */
public record CompiledProfile(String name, double variety, CompiledGoal[] goals, CompiledGoal[] bestFirst) {
    public CompiledProfile(String name, double variety, CompiledGoal[] goals) {
        this(name, variety, goals, bestFirst(goals));
    }

    /** Returns its goal at that position among the design's tasks, or null if it has none. */
    public @Nullable CompiledGoal goal(int task) {
        int low = 0;
        int high = goals.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (goals[middle].task() < task) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low < goals.length && goals[low].task() == task ? goals[low] : null;
    }

    private static CompiledGoal[] bestFirst(CompiledGoal[] goals) {
        CompiledGoal[] sorted = goals.clone();
        Arrays.sort(
                sorted,
                Comparator.comparingInt(CompiledGoal::priority)
                        .thenComparingDouble(goal -> goal.finalScore(1, false))
                        .reversed());
        return sorted;
    }
}
