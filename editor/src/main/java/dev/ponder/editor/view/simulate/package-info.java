/** The Simulate tab: a scenario played forward, on a time axis and as bars. Start at {@link SimulatePanel}. */
@NullMarked
package dev.ponder.editor.view.simulate;

import org.jspecify.annotations.NullMarked;
