/** An agent's blackboard as plain data: input values by name, targets, and its current goal. Internal: games use {@code dev.ponder.runtime}. */
@NullMarked
package dev.ponder.situation;

import org.jspecify.annotations.NullMarked;
