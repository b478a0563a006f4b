package dev.ponder.design;

import dev.ponder.situation.Value;

/**
 * A change that the planner predicts.
 *
 * @param adds whether the value is added to the input, and not set
 */
public record Effect(String input, boolean adds, Value value) {

    public Effect withInput(String input) {
        return new Effect(input, adds, value);
    }

    public Effect withValue(Value value) {
        return new Effect(input, adds, value);
    }
}
