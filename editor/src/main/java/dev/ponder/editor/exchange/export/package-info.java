/** A design's scoring as source code. {@link ExportModelBuilder} goes over the design once, and a {@link Dialect} spells what it finds and sets it among the fixed code, which is in resource files. */
@NullMarked
package dev.ponder.editor.exchange.export;

import org.jspecify.annotations.NullMarked;
