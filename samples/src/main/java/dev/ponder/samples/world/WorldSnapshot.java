package dev.ponder.samples.world;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable copy of a world's state, which the game thread hands to the window.
 *
 * @param goals all of the design's
 * @param selection null if there is no character
 * @param props drawn under the characters
 * @param effects drawn over them
 * @param overlay drawn over everything
 * @param status a line of text for under the floor
 *
 */
public record WorldSnapshot(
        double time,
        Floor floor,
        List<CharacterSnapshot> characters,
        List<GoalBadge> goals,
        @Nullable Selection selection,
        Drawable props,
        Drawable effects,
        Drawable overlay,
        String status) {}
