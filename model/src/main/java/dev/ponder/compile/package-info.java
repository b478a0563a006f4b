/** From a design to a program. Internal: games use {@code dev.ponder.runtime}. */
@NullMarked
package dev.ponder.compile;

import org.jspecify.annotations.NullMarked;
