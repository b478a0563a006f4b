/** The editor's model: the open design, its undo history, the selection and the previewed situation. */
@NullMarked
package dev.ponder.editor.workspace;

import org.jspecify.annotations.NullMarked;
