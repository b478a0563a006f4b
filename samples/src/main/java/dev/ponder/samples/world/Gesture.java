package dev.ponder.samples.world;

/** Something that the player did, at a point of the floor. */
public sealed interface Gesture {
    /** The secondary button is the right one. */
    record Press(Vec point, boolean secondary) implements Gesture {}

    record Drag(Vec point) implements Gesture {}

    record Release(Vec point) implements Gesture {}

    /** The key is a lower-case letter, or a line feed for Enter. */
    record Key(char key, Vec pointer) implements Gesture {}
}
