package dev.ponder.former.score;

import org.jspecify.annotations.Nullable;

/** The input values of one character or one target, as numbers laid out by a {@link Layout}. */
public final class Facts {
    /** Computes predicates. */
    @FunctionalInterface
    public interface Oracle {
        /** Returns 1, 0 or NaN. */
        double answer(int slot);
    }

    /** What a predicate's slot holds until its oracle has been asked. */
    public static final double UNASKED = -1;

    final double[] numbers;
    final int kind;
    private final String id;
    private @Nullable Oracle oracle;

    Facts(String id, int kind, double[] numbers) {
        this.id = id;
        this.kind = kind;
        this.numbers = numbers;
    }

    /** Returns a target's id. */
    public String id() {
        return id;
    }

    public double get(int slot) {
        return numbers[slot];
    }

    public void set(int slot, double number) {
        numbers[slot] = number;
    }

    public void answerWith(Oracle predicates) {
        oracle = predicates;
    }

    /** Returns a predicate's value, which is computed at most once until its slot is {@link #UNASKED} again. */
    double ask(int slot) {
        if (numbers[slot] == UNASKED && oracle != null) {
            numbers[slot] = oracle.answer(slot);
        }
        return numbers[slot];
    }
}
