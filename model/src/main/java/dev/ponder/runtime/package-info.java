/**
 * Runs a Ponder design inside a game. This is the only package that games should use, and what it offers stays.
 *
 * <p>Start at {@link dev.ponder.runtime.Brain}: it loads a design, takes the game's {@linkplain
 * dev.ponder.runtime.Action actions} and predicates, and spawns an {@link dev.ponder.runtime.Agent} for each character.
 * In each frame the game sets what its agents know, through {@linkplain dev.ponder.runtime.Handle handles}, and calls a
 * {@link dev.ponder.runtime.Scheduler}.
 */
@NullMarked
package dev.ponder.runtime;

import org.jspecify.annotations.NullMarked;
