/** Runs a fit from the window, and shows what it would change before it does. */
@NullMarked
package dev.ponder.editor.view.fit;

import org.jspecify.annotations.NullMarked;
