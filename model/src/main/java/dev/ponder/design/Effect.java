package dev.ponder.design;

import dev.ponder.situation.Value;
import dev.ponder.situation.Withers;

/**
 * A change to an input that the planner expects a task to make, as in a GOAP action.
 *
 * @param adds whether the value is added to the input, and not set
 */
@Withers
public record Effect(String input, boolean adds, Value value) implements EffectBuilder.With {}
