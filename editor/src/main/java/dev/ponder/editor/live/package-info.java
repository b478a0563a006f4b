/** The editor's side of the live link. */
@NullMarked
package dev.ponder.editor.live;

import org.jspecify.annotations.NullMarked;
