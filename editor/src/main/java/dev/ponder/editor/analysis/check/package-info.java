/** Warnings about a design that is valid and yet probably not what its designer meant. */
@NullMarked
package dev.ponder.editor.analysis.check;

import org.jspecify.annotations.NullMarked;
