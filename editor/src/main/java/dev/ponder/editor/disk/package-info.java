/** Atomic file writes, reading and saving design files, and writing programs. */
@NullMarked
package dev.ponder.editor.disk;

import org.jspecify.annotations.NullMarked;
