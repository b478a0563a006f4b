/** The centre of the window: a page of fields for each kind of selection. */
@NullMarked
package dev.ponder.editor.view.page;

import org.jspecify.annotations.NullMarked;
