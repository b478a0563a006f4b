/** The planner, which works backward from a goal to its steps, and its explanation. Internal: games use {@code dev.ponder.runtime}. */
@NullMarked
package dev.ponder.former.plan;

import org.jspecify.annotations.NullMarked;
