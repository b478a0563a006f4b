package dev.ponder.samples.world;

import java.util.List;

/**
 * An immutable copy of a world's state, which the game thread hands to the window.
 *
 * @param props drawn under the characters
 * @param effects drawn over them
 * @param overlay drawn over everything
 * @param status a line of text for under the floor
 * @param help a line that names the controls
 */
public record WorldSnapshot(
        double time,
        Floor floor,
        List<CharacterSnapshot> characters,
        Drawable props,
        Drawable effects,
        Drawable overlay,
        String status,
        String help) {}
