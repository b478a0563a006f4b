/** The syntax of formulas: tokens, the parser and its tree. Internal: games use {@code dev.ponder.runtime}. */
@NullMarked
package dev.ponder.formula;

import org.jspecify.annotations.NullMarked;
