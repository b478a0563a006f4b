/** The theme and its colours, and the drawing code that the views share. */
@NullMarked
package dev.ponder.editor.chart;

import org.jspecify.annotations.NullMarked;
