/**
 * Goals, plans under way, timers and turns to think. An agent's state is numbers, ids and references to the program's tables;
 * only the action that is running belongs to the game. Internal: games use {@code dev.ponder.runtime}.
 */
@NullMarked
package dev.ponder.agent;

import org.jspecify.annotations.NullMarked;
