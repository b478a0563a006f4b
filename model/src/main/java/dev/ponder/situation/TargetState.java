package dev.ponder.situation;

/** Something that a goal can be aimed at. Its state leaves out the {@code target.} prefix; its id is opaque text. */
@Withers
public record TargetState(String id, String kind, State state) implements TargetStateBuilder.With {}
