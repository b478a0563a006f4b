/** A library: patrons browse and read until a clumsy shelver disturbs them. The senses and actions are here, and every choice between them is in {@code library.ponder.json}. */
@NullMarked
package dev.ponder.samples.library;

import org.jspecify.annotations.NullMarked;
