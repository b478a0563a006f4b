/** The Changes tab, and the list that settles a merge's conflicts. */
@NullMarked
package dev.ponder.editor.view.compare;

import org.jspecify.annotations.NullMarked;
