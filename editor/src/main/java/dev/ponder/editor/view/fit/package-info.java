/** Runs a fit from the window, and previews its changes. */
@NullMarked
package dev.ponder.editor.view.fit;

import org.jspecify.annotations.NullMarked;
