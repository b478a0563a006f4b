package dev.ponder.samples.world;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable copy of one character's state, for the window to draw.
 *
 * @param id its agent's
 * @param name with its traits, and its profile if that is not the usual one
 * @param step what it is doing about its goal, in a few words
 * @param body drawn round the origin, facing along x
 */
public record CharacterSnapshot(
        String id,
        String name,
        GoalBadge goal,
        boolean forced,
        String step,
        Vec position,
        Vec facing,
        @Nullable ViewCone viewCone,
        List<Vec> path,
        Drawable body) {}
