/** Analyses of a design and of recorded play: scenario tests, replays, and oscillation between goals. */
@NullMarked
package dev.ponder.editor.analysis;

import org.jspecify.annotations.NullMarked;
