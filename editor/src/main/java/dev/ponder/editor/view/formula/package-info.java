/** The formula field: completion, colour, the mistake and the values. */
@NullMarked
package dev.ponder.editor.view.formula;

import org.jspecify.annotations.NullMarked;
