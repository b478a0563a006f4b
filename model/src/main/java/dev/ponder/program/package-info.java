/** A design as flat tables, their bytes, and their check on loading. Internal: games use {@code dev.ponder.runtime}. */
@NullMarked
package dev.ponder.program;

import org.jspecify.annotations.NullMarked;
