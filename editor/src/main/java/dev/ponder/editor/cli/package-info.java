/** The command line. Command names, flags, exit statuses and JSON output may be added to, but never changed. */
@NullMarked
package dev.ponder.editor.cli;

import org.jspecify.annotations.NullMarked;
