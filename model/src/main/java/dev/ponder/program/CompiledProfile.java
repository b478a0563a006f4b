package dev.ponder.program;

import static java.util.Objects.requireNonNull;

import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What one type of character changes, with its bases merged in. {@link AgentProfile} is the result.
 *
 * @param index its position among the design's profiles
 * @param tasks the positions of its goals among the design's tasks; null for all
 * @param changed the goals that it overrides or multiplies, in the design's order. They may be goals that only a trait adds
 * @param pickScores by the position of a task, the score of its pick where the profile's overrides change that
 */
public record CompiledProfile(
        int index,
        String name,
        double variety,
        int @Nullable [] tasks,
        CompiledGoal[] changed,
        SortedMap<Integer, Term.Branch> pickScores,
        Defaults defaults) {
    /** What an agent with no profile has. */
    public static final CompiledProfile NONE =
            new CompiledProfile(-1, "", 0, null, new CompiledGoal[0], new TreeMap<>(), Defaults.NONE);

    /** Returns what a task that has a pick scores its candidates with. */
    public Term.Branch pickScore(CompiledTask task) {
        Term.Branch score = requireNonNull(task.pick()).score();
        return pickScores.isEmpty() ? score : pickScores.getOrDefault(task.index(), score);
    }
}
