/** Writing files safely, and designs on disk. */
@NullMarked
package dev.ponder.editor.disk;

import org.jspecify.annotations.NullMarked;
