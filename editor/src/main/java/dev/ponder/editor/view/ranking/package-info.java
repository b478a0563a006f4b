/** The ranking of the goals in the current situation, and why each loser does not win. */
@NullMarked
package dev.ponder.editor.view.ranking;

import org.jspecify.annotations.NullMarked;
