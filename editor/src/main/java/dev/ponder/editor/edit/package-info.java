/** The editing operations, as pure functions that take a design and return a changed one. */
@NullMarked
package dev.ponder.editor.edit;

import org.jspecify.annotations.NullMarked;
