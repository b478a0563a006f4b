/** The Grids tab: goals, curves, profiles and scenarios as tables. Start at {@link GridPanel}. */
@NullMarked
package dev.ponder.editor.view.grid;

import org.jspecify.annotations.NullMarked;
