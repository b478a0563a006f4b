/** The commands. Their names, flags, exit statuses and JSON may be added to, but never changed. */
@NullMarked
package dev.ponder.editor.cli;

import org.jspecify.annotations.NullMarked;
