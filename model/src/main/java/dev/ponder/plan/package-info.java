/** The planner: HTN decomposition, with a GOAP search for helpers. It can pause. Internal: games use {@code dev.ponder.runtime}. */
@NullMarked
package dev.ponder.plan;

import org.jspecify.annotations.NullMarked;
