package dev.ponder.situation;

import org.jspecify.annotations.Nullable;

/**
 * A JSON key that was not read. Usually it is the game's own, but it may be a mistake.
 *
 * @param meant the missing key that it looks like, if there is one
 */
public record SkippedKey(
        String key, boolean ofTarget, @Nullable String meant) {}
