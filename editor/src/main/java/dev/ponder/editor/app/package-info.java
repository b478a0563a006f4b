/** Wires the parts of the window together, and holds the table of commands and shortcuts. */
@NullMarked
package dev.ponder.editor.app;

import org.jspecify.annotations.NullMarked;
