/** Edits, as pure functions from design to design. */
@NullMarked
package dev.ponder.editor.edit;

import org.jspecify.annotations.NullMarked;
