/** A design compiled into a scorer; the ranking and its explanation. Internal: games use {@code dev.ponder.runtime}. */
@NullMarked
package dev.ponder.former.score;

import org.jspecify.annotations.NullMarked;
