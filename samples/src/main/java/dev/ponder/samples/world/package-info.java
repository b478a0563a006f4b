/** The small game engine that the sample worlds share: geometry, physics, pathfinding, steering, sight and input. */
@NullMarked
package dev.ponder.samples.world;

import org.jspecify.annotations.NullMarked;
