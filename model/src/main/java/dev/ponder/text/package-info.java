/** How names and numbers are spelled and matched. Internal: games use {@code dev.ponder.runtime}. */
@NullMarked
package dev.ponder.text;

import org.jspecify.annotations.NullMarked;
