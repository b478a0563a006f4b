/** The checks of {@code ponder check} that warn of a valid design which is probably not what its designer meant. */
@NullMarked
package dev.ponder.editor.analysis.check;

import org.jspecify.annotations.NullMarked;
