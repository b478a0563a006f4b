/** The controls that the parts of the window are made of. */
@NullMarked
package dev.ponder.editor.view.kit;

import org.jspecify.annotations.NullMarked;
