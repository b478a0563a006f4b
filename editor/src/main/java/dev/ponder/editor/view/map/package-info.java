/** The Map tab: which goal wins as one input (a sweep) or two (a decision map) vary. */
@NullMarked
package dev.ponder.editor.view.map;

import org.jspecify.annotations.NullMarked;
