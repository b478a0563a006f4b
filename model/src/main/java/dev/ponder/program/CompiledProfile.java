package dev.ponder.program;

import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * The goals of one kind of character.
 *
 * @param goals in the order of the design, without the muted ones
 * @param bestFirst the same, by the most that each can score. The sooner a good row is found, the more rows are skipped
 * @param tasks the position of each of its goals among the design's tasks
 */
public record CompiledProfile(
        String name, double variety, CompiledGoal[] goals, CompiledGoal[] bestFirst, int[] tasks) {
    public CompiledProfile(String name, double variety, CompiledGoal[] goals) {
        this(
                name,
                variety,
                goals,
                goals.clone(),
                Arrays.stream(goals).mapToInt(CompiledGoal::task).toArray());
        Comparator<CompiledGoal> byPriority = Comparator.comparingInt(CompiledGoal::priority);
        Arrays.sort(
                bestFirst,
                byPriority
                        .thenComparingDouble(goal -> goal.finalScore(1, false))
                        .reversed());
    }

    /** Returns its goal at that position among the design's tasks, or null if it has none. */
    public @Nullable CompiledGoal goal(int task) {
        int found = Arrays.binarySearch(tasks, task);
        return found < 0 ? null : goals[found];
    }
}
