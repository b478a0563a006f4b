/** What differs between versions of a design, and how to merge two of them. Start at {@link DesignDiff} and {@link DesignMerge}. */
@NullMarked
package dev.ponder.editor.comparison;

import org.jspecify.annotations.NullMarked;
