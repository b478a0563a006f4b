/**
 * The live link: the messages that a game and the editor exchange, and the game's server. Internal: games use {@code
 * dev.ponder.runtime}.
 */
@NullMarked
package dev.ponder.link;

import org.jspecify.annotations.NullMarked;
