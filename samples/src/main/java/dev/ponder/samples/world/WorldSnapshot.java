package dev.ponder.samples.world;

import java.util.List;

/**
 * A world at one moment, as the window shows it.
 *
 * @param props drawn under the figures
 * @param effects drawn over them
 * @param overlay drawn over everything
 * @param status a line of text for under the floor
 * @param help a line that names the controls
 */
public record WorldSnapshot(
        double time,
        Floor floor,
        List<CharacterSnapshot> figures,
        Drawable props,
        Drawable effects,
        Drawable overlay,
        String status,
        String help) {}
