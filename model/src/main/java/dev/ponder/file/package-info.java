/** JSON to and from designs and situations, with errors that know their place. Internal: games use {@code dev.ponder.runtime}. */
@NullMarked
package dev.ponder.file;

import org.jspecify.annotations.NullMarked;
