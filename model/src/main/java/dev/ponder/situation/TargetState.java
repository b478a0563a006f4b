package dev.ponder.situation;

/** A target that a goal can be aimed at, with its input values. Their names have no {@code target.} prefix; the id is case-sensitive. */
@Withers
public record TargetState(String id, String kind, State state) implements TargetStateBuilder.With {}
