package dev.ponder.design;

import dev.ponder.program.Comparison;
import dev.ponder.situation.Value;

/** A value compared with a constant. */
public record Condition(Reading reading, Comparison op, Value value) {
    public static final Value TRUE = new Value.Flag(true);

    /** Returns it in words: "hasTorch", "not hasTorch", "distance from position to desk &lt; 2". */
    public String label() {
        if (value instanceof Value.Flag flag) {
            return flag.on() == (op == Comparison.EQUAL) ? reading.label() : "not " + reading.label();
        }
        return reading.label() + " " + op.word() + " " + value.text();
    }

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
