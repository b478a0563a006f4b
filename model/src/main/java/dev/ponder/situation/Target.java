package dev.ponder.situation;

/** Something that a goal can be aimed at. Its state leaves out the {@code target.} prefix; its id is opaque text. */
@Withers
public record Target(String id, String kind, State state) implements TargetBuilder.With {}
