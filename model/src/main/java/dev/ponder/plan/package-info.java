/** The planner, which searches forward and can pause. Internal: games use {@code dev.ponder.runtime}. */
@NullMarked
package dev.ponder.plan;

import org.jspecify.annotations.NullMarked;
