/** Reusable Swing controls, layouts and data binding for the editor's panels. */
@NullMarked
package dev.ponder.editor.view.kit;

import org.jspecify.annotations.NullMarked;
