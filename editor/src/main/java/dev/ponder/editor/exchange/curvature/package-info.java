/** Turns a project saved by the Curvature editor into a design that gives the same scores. */
@NullMarked
package dev.ponder.editor.exchange.curvature;

import org.jspecify.annotations.NullMarked;
