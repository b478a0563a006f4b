/** A pasture: Sheeple watch a repeater to earn Symbols, and spend them on food or raid a fridge. The senses and simple actions are here. What they want, and the pieces that their plans are made of, are in {@code sheeple.ponder.json}. */
@NullMarked
package dev.ponder.samples.sheeple;

import org.jspecify.annotations.NullMarked;
