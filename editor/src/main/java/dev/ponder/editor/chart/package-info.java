/** The theme, and plots that follow it. */
@NullMarked
package dev.ponder.editor.chart;

import org.jspecify.annotations.NullMarked;
