package dev.ponder.samples.world;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the window shows of the chosen character alone.
 *
 * @param id its agent's
 * @param plan the names of the steps from the running one on
 * @param target the id of the running step's target, or null
 * @param targetPlace where the character takes that to be, or null
 */
public record Selection(
        String id,
        List<String> plan,
        @Nullable String target,
        @Nullable Vec targetPlace) {}
