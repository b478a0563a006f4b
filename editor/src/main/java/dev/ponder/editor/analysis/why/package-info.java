/** Explains why a goal loses, and finds the changes of input or weight that would make it win. Start at {@link WhyNot}. */
@NullMarked
package dev.ponder.editor.analysis.why;

import org.jspecify.annotations.NullMarked;
