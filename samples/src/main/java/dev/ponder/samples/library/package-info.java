/** A stealth game: a shelver has five jobs to do, and patrons who catch him at it fail them. The senses and actions are here, and every choice between them is in {@code library.ponder.json}. */
@NullMarked
package dev.ponder.samples.library;

import org.jspecify.annotations.NullMarked;
