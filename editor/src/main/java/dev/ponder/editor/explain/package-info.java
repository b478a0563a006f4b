/** What the engine makes of a design in one situation, with the reasons: rankings and plans. */
@NullMarked
package dev.ponder.editor.explain;

import org.jspecify.annotations.NullMarked;
