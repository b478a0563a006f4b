/** Questions asked of a design, such as whether its scenarios pass. */
@NullMarked
package dev.ponder.editor.analysis;

import org.jspecify.annotations.NullMarked;
