/** Writers of files for other programs: CSV and compiled programs. Subpackages import and export other formats. */
@NullMarked
package dev.ponder.editor.exchange;

import org.jspecify.annotations.NullMarked;
