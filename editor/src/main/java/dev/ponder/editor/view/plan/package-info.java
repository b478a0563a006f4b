/** The Plan tab: the HTN decomposition of the winning goal, as a tree. */
@NullMarked
package dev.ponder.editor.view.plan;

import org.jspecify.annotations.NullMarked;
