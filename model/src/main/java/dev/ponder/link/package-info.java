/** The messages that a game and the editor exchange. Internal: games use {@code dev.ponder.runtime}. */
@NullMarked
package dev.ponder.link;

import org.jspecify.annotations.NullMarked;
