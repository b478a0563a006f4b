/** The ranking of the situation on show. */
@NullMarked
package dev.ponder.editor.view.ranking;

import org.jspecify.annotations.NullMarked;
