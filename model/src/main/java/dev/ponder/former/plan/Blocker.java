package dev.ponder.former.plan;

/**
 * A condition that stands in the way of a plan.
 *
 * @param why what keeps it from holding, in a designer's words
 */
public record Blocker(Check check, String why) {}
