/** Automatic tuning: finds a small change of weights and curves that makes scenarios pass. Start at {@link Fit}. */
@NullMarked
package dev.ponder.editor.analysis.fit;

import org.jspecify.annotations.NullMarked;
