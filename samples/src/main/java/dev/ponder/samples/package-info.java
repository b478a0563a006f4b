/** The sample worlds: small games for the editor to attach to. {@link Sample} lists and runs them. They use Ponder through {@code dev.ponder.runtime} alone, as any game would; nothing here is itself a stable API. */
@NullMarked
package dev.ponder.samples;

import org.jspecify.annotations.NullMarked;
