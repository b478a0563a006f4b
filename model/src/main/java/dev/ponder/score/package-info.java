/** Expressions, curves, groups and the one order of a ranking. Internal: games use {@code dev.ponder.runtime}. */
@NullMarked
package dev.ponder.score;

import org.jspecify.annotations.NullMarked;
