/** The one mutable thing: the open design, its undo history, the selection and the situation on show. */
@NullMarked
package dev.ponder.editor.workspace;

import org.jspecify.annotations.NullMarked;
