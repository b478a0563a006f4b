/** What every sample world stands on: a floor, bodies that walk it, sight, and characters whose goals come from a design. */
@NullMarked
package dev.ponder.samples.world;

import org.jspecify.annotations.NullMarked;
