package dev.ponder.program;

import org.jspecify.annotations.Nullable;

/**
 * What one type of character changes, with its bases merged in. {@link AgentProfile} is the result.
 *
 * @param index its position among the design's profiles
 * @param tasks the positions of its goals among the design's tasks; null for all
 * @param changed the goals that it overrides or multiplies, in the design's order. They may be goals that only a trait adds
 */
public record CompiledProfile(
        int index, String name, double variety, int @Nullable [] tasks, CompiledGoal[] changed, Defaults defaults) {
    /** What an agent with no profile has. */
    public static final CompiledProfile NONE = new CompiledProfile(-1, "", 0, null, new CompiledGoal[0], Defaults.NONE);
}
