/** Finds a small change of weights and curves that makes a design's scenarios pass. */
@NullMarked
package dev.ponder.editor.analysis.fit;

import org.jspecify.annotations.NullMarked;
