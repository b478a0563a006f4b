/** Reads situations from CSV as spreadsheets save it, and writes scenario results as CSV. */
@NullMarked
package dev.ponder.editor.exchange.sheet;

import org.jspecify.annotations.NullMarked;
