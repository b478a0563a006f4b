/** The sweep and the decision map. */
@NullMarked
package dev.ponder.editor.view.map;

import org.jspecify.annotations.NullMarked;
