/** The page that edits a consideration and its response curve. */
@NullMarked
package dev.ponder.editor.view.curve;

import org.jspecify.annotations.NullMarked;
