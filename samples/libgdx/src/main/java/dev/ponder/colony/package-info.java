/** A small libGDX game that embeds Ponder as a shipped game would. */
@NullMarked
package dev.ponder.colony;

import org.jspecify.annotations.NullMarked;
