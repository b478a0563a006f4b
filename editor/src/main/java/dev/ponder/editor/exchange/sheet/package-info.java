/** Situations and scenarios as the rows of a spreadsheet. */
@NullMarked
package dev.ponder.editor.exchange.sheet;

import org.jspecify.annotations.NullMarked;
