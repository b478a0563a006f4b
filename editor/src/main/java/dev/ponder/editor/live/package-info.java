/** The editor's side of the live link: the client, the history of a game's frames, and recordings. Start at {@link LiveClient}. */
@NullMarked
package dev.ponder.editor.live;

import org.jspecify.annotations.NullMarked;
