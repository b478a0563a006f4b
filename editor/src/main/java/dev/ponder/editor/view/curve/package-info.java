/** The page on which a consideration's curve is shaped. */
@NullMarked
package dev.ponder.editor.view.curve;

import org.jspecify.annotations.NullMarked;
