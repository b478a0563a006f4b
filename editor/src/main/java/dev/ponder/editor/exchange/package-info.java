/** Files for other programs. */
@NullMarked
package dev.ponder.editor.exchange;

import org.jspecify.annotations.NullMarked;
