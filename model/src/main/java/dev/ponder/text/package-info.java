/** Parsing, printing and matching of names and numbers. Internal: games use {@code dev.ponder.runtime}. */
@NullMarked
package dev.ponder.text;

import org.jspecify.annotations.NullMarked;
