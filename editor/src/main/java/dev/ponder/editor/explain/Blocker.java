package dev.ponder.editor.explain;

/**
 * A precondition that prevents a plan.
 *
 * @param why why it cannot be met, in a designer's words
 */
public record Blocker(TaskCondition condition, String why) {}
