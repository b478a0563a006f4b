/** The start screen, shown while no design is open. */
@NullMarked
package dev.ponder.editor.view.start;

import org.jspecify.annotations.NullMarked;
