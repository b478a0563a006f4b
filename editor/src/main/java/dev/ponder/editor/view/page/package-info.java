/** The centre of the window: a page for whatever is selected. */
@NullMarked
package dev.ponder.editor.view.page;

import org.jspecify.annotations.NullMarked;
