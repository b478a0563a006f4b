package dev.ponder.editor.explain;

/**
 * A condition that stands in the way of a plan.
 *
 * @param why what keeps it from holding, in a designer's words
 */
public record Blocker(TaskCondition condition, String why) {}
