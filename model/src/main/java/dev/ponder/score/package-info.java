/**
 * Utility scoring: blackboards, expressions, response curves, groups and the order of a ranking. Internal: games use
 * {@code dev.ponder.runtime}.
 */
@NullMarked
package dev.ponder.score;

import org.jspecify.annotations.NullMarked;
