/** The panel under the page: its tabs, and the buttons that control a game or a recording. */
@NullMarked
package dev.ponder.editor.view.drawer;

import org.jspecify.annotations.NullMarked;
