/** Drones guard a few Sheeple from Patchman. The senses, reflexes and actions are here, and every choice between goals is in {@code drones.ponder.json}. */
@NullMarked
package dev.ponder.samples.drones;

import org.jspecify.annotations.NullMarked;
