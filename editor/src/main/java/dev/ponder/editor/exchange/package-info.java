/** Writers of CSV for other programs. Subpackages import and export other formats. */
@NullMarked
package dev.ponder.editor.exchange;

import org.jspecify.annotations.NullMarked;
