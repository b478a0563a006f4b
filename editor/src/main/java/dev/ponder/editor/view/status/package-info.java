/** The bottom of the window: the problems and the status bar. */
@NullMarked
package dev.ponder.editor.view.status;

import org.jspecify.annotations.NullMarked;
