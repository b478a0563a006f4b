/** The outline of the design, at the left of the window. */
@NullMarked
package dev.ponder.editor.view.outline;

import org.jspecify.annotations.NullMarked;
