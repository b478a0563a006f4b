package dev.ponder.design;

import dev.ponder.situation.Value;

/** A value compared with a constant. */
public record Condition(Reading reading, Comparison op, Value value) {
    public static final Value TRUE = new Value.Flag(true);

    public Condition withReading(Reading reading) {
        return new Condition(reading, op, value);
    }

    public Condition withOp(Comparison op) {
        return new Condition(reading, op, value);
    }

    public Condition withValue(Value value) {
        return new Condition(reading, op, value);
    }
}
