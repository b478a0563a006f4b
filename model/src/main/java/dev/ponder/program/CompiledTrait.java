package dev.ponder.program;

import java.util.SortedMap;

/**
 * Something that a character may have on top of its profile.
 *
 * @param tasks the positions of the goals that it adds
 * @param multipliers by the position of a goal among the design's tasks
 */
public record CompiledTrait(String name, int[] tasks, SortedMap<Integer, Double> multipliers) {}
