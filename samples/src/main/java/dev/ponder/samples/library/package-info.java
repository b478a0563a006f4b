/**
 * A stealth game: a shelver has five jobs to do, and a job fails if a patron catches him. The sensors and actions are
 * here, and every decision is in {@code library.ponder.json}.
 */
@NullMarked
package dev.ponder.samples.library;

import org.jspecify.annotations.NullMarked;
