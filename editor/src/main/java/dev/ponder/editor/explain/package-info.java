/** Runs the engine on one situation and explains the result: the ranking with each score's parts, and the plan with its reasons. */
@NullMarked
package dev.ponder.editor.explain;

import org.jspecify.annotations.NullMarked;
