/** The window on a world. It draws snapshots and sets the playback, and never touches the world itself. */
@NullMarked
package dev.ponder.samples.window;

import org.jspecify.annotations.NullMarked;
