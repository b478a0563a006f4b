/** The immutable design, and the problems found in it. Internal: games use {@code dev.ponder.runtime}. */
@NullMarked
package dev.ponder.design;

import org.jspecify.annotations.NullMarked;
