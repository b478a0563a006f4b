package dev.ponder.editor.simulation;

import static java.util.Objects.requireNonNull;

import dev.ponder.agent.InputStore;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.program.CompiledEffect;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.InputType;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ExpressionEvaluator;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes the inputs of a simulated agent and its targets, and keeps those that change with time within their ranges. */
final class InputWriter {
    /** As a share of its range. A day of small steps adds up to a little less than 24 hours, and must still wrap. */
    private static final double ROUNDING = 1e-10;

    private final Input[] inputs;
    private final boolean[] bounded;

    InputWriter(Design design, Stream<Rate> rates) {
        inputs = design.inputs().toArray(Input[]::new);
        bounded = new boolean[inputs.length];
        rates.forEach(rate -> bounded[rate.input().index()] = true);
        for (int i = 0; i < inputs.length; i++) {
            bounded[i] =
                    (bounded[i] || inputs[i].wrap()) && !inputs[i].isDerived() && inputs[i].min() < inputs[i].max();
        }
    }

    /** Returns what the predicates of an agent or a target answer, by slot. The engine clears their slots at each think. */
    static double[] answers(InputStore store) {
        return (double[]) requireNonNull(store.wrapper);
    }

    /** Returns whether it stops at the ends of its range. */
    boolean isClamped(int input) {
        return bounded[input] && !inputs[input].wrap();
    }

    /** Gives an agent or a target the values of another blackboard. */
    void fill(InputStore store, Blackboard values, boolean ofTarget) {
        store.board().copyValues(values);
        store.wrapper =
                IntStream.range(0, values.size()).mapToDouble(values::get).toArray();
        for (CompiledInput input : store.brain.design.tables.inputs()) {
            if (input.ofTarget() == ofTarget) {
                bound(store.board(), input);
            }
        }
    }

    /** Applies effects in turn. One that needs a target is skipped if there is none. */
    void apply(
            List<CompiledEffect> effects,
            Blackboard own,
            @Nullable Blackboard target,
            @Nullable Blackboard goalTarget) {
        for (CompiledEffect effect : effects) {
            Blackboard board = owner(effect.input(), effect.ofGoalTarget(), own, target, goalTarget);
            if (board != null && (target != null || !effect.value().readsOwnTarget())) {
                double[] numbers = board.get(effect.input());
                Arrays.setAll(
                        numbers,
                        axis -> (effect.adds() ? numbers[axis] : 0)
                                + ExpressionEvaluator.component(effect.value(), axis, own, target, goalTarget));
                set(board, effect.input(), numbers);
            }
        }
    }

    /** Returns the blackboard that holds an input, or null if that would be a target's and there is none. */
    static @Nullable Blackboard owner(
            CompiledInput input,
            boolean ofGoalTarget,
            Blackboard own,
            @Nullable Blackboard target,
            @Nullable Blackboard goalTarget) {
        return !input.ofTarget() ? own : ofGoalTarget ? goalTarget : target;
    }

    void set(Blackboard board, CompiledInput input, double... numbers) {
        if (input.type() == InputType.PREDICATE) {
            answers((InputStore) requireNonNull(board.owner()))[input.slot()] = numbers[0];
        }
        board.set(input, numbers);
        bound(board, input);
    }

    void bound(Blackboard board, CompiledInput changed) {
        if (!bounded[changed.index()]) {
            return;
        }
        Input input = inputs[changed.index()];
        double value = board.get(changed.slot());
        if (!input.wrap()) {
            board.set(changed.slot(), Math.max(input.min(), Math.min(input.max(), value)));
        } else if (value < input.min() || value > input.max() - ROUNDING * (input.max() - input.min())) {
            double length = input.max() - input.min();
            board.set(
                    changed.slot(),
                    Math.max(input.min(), value - length * Math.floor((value - input.min()) / length + ROUNDING)));
        }
    }
}
