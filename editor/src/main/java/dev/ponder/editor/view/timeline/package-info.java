/** An agent's history: the timeline and the list of events. */
@NullMarked
package dev.ponder.editor.view.timeline;

import org.jspecify.annotations.NullMarked;
