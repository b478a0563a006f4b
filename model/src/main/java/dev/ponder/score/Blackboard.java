package dev.ponder.score;

import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledInput;
import dev.ponder.text.Names;
import org.jspecify.annotations.Nullable;

/** The input values of one agent or one target, each at its {@link CompiledInput#slot}. */
public final class Blackboard {
    /** Computes predicates. */
    @FunctionalInterface
    public interface Predicates {
        /** Returns 1, 0 or NaN. */
        double answer(CompiledInput predicate);
    }

    /** What a predicate's slot holds until it has been asked. */
    public static final double UNASKED = -1;

    final double[] numbers;
    private final String id;
    private final int kind;
    private @Nullable Predicates predicates;

    private Blackboard(String id, int kind, double[] numbers) {
        this.id = id;
        this.kind = kind;
        this.numbers = numbers;
    }

    /** Returns an agent's own, with every input at its default. */
    public static Blackboard ofAgent(CompiledDesign design) {
        return new Blackboard("", -1, design.defaults(false));
    }

    /** Returns a target's, with every input at its default but {@code target.kind}. */
    public static Blackboard ofTarget(CompiledDesign design, String id, String kind) {
        Blackboard board = new Blackboard(id, design.kind(kind), design.defaults(true));
        for (CompiledInput input : design.inputs()) {
            if (input.source() == CompiledInput.Source.TARGET_KIND
                    && !Names.key(kind).isEmpty()) {
                int option = Names.indexOf(input.options(), kind);
                board.set(input.slot(), option < 0 ? Double.NaN : option);
            }
        }
        return board;
    }

    /** Returns a target's id. */
    public String id() {
        return id;
    }

    /** Returns the position of a target's kind, as {@link CompiledDesign#kind} gives it. */
    public int kind() {
        return kind;
    }

    public double get(int slot) {
        return numbers[slot];
    }

    public void set(int slot, double number) {
        numbers[slot] = number;
    }

    /** Returns its numbers themselves, and no copy. */
    public double[] numbers() {
        return numbers;
    }

    public void answerWith(Predicates source) {
        predicates = source;
    }

    /** Returns a predicate's value, which is computed at most once until its slot is {@link #UNASKED} again. */
    public double ask(CompiledInput predicate) {
        int slot = predicate.slot();
        if (numbers[slot] == UNASKED && predicates != null) {
            numbers[slot] = predicates.answer(predicate);
        }
        return numbers[slot];
    }
}
