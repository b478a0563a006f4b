/** Decision maps and sweeps: which goal wins as one or two inputs vary. */
@NullMarked
package dev.ponder.editor.analysis.map;

import org.jspecify.annotations.NullMarked;
