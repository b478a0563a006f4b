/** The right of the window: the input values of a scenario, or of a live or recorded agent. */
@NullMarked
package dev.ponder.editor.view.situation;

import org.jspecify.annotations.NullMarked;
