/** The main window, with its menus, commands, dialogs and file handling. */
@NullMarked
package dev.ponder.editor.app;

import org.jspecify.annotations.NullMarked;
