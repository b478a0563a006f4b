package dev.ponder.samples.world;

/** A mouse or key event from the player, in floor coordinates. */
public sealed interface PlayerEvent {
    /** The secondary button is the right one. */
    record Press(Vec point, boolean secondary) implements PlayerEvent {}

    record Drag(Vec point) implements PlayerEvent {}

    record Release(Vec point) implements PlayerEvent {}

    /** The key is a lower-case letter, or a line feed for Enter. */
    record Key(char key, Vec pointer) implements PlayerEvent {}
}
