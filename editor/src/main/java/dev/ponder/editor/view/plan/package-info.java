/** The Plan tab: how the situation's goal is carried out, as a tree. */
@NullMarked
package dev.ponder.editor.view.plan;

import org.jspecify.annotations.NullMarked;
