package dev.ponder.design;

import dev.ponder.situation.Value;
import dev.ponder.situation.Withers;

/**
 * A change that the planner predicts.
 *
 * @param adds whether the value is added to the input, and not set
 */
@Withers
public record Effect(String input, boolean adds, Value value) implements EffectBuilder.With {}
