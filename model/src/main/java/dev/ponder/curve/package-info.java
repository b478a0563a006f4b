/** Response curves: one value in, a score from 0 to 1 out. Internal: games use {@code dev.ponder.runtime}. */
@NullMarked
package dev.ponder.curve;

import org.jspecify.annotations.NullMarked;
