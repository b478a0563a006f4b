/** The right of the window: the situation on show, be it a scenario or a live agent. */
@NullMarked
package dev.ponder.editor.view.situation;

import org.jspecify.annotations.NullMarked;
