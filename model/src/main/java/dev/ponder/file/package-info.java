/** Reads and writes designs and situations as JSON; errors name the file and line. Internal: games use {@code dev.ponder.runtime}. */
@NullMarked
package dev.ponder.file;

import org.jspecify.annotations.NullMarked;
