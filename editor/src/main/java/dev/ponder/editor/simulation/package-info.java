/** Plays a scenario forward with the engine's agent, in a made-up game. Start at {@link Simulation}. */
@NullMarked
package dev.ponder.editor.simulation;

import org.jspecify.annotations.NullMarked;
