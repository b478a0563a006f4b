/** Why a goal loses, and what would make it win. */
@NullMarked
package dev.ponder.editor.analysis.why;

import org.jspecify.annotations.NullMarked;
