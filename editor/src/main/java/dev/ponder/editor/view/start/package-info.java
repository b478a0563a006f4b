/** What a first start shows. */
@NullMarked
package dev.ponder.editor.view.start;

import org.jspecify.annotations.NullMarked;
