/** Atomic file writes, and reading and saving design files. */
@NullMarked
package dev.ponder.editor.disk;

import org.jspecify.annotations.NullMarked;
