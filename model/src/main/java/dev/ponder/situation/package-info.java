/** What a character knows at one moment, by name and as it was written. Internal: games use {@code dev.ponder.runtime}. */
@NullMarked
package dev.ponder.situation;

import org.jspecify.annotations.NullMarked;
