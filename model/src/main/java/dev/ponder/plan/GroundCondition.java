package dev.ponder.plan;

import dev.ponder.program.Comparison;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.Expression;
import dev.ponder.program.InputType;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A condition about the target in one slot. If it compares one input with what no task changes, that is worked out, so that
 * {@code gold >= target.price} counts as {@code gold >= 2}.
 */
final class GroundCondition {
    static final int NO_CELL = Integer.MIN_VALUE;

    final CompiledCondition condition;
    final int slot;

    /** Its position among the conditions of its {@link SearchScope}. */
    final int number;

    /** The same condition in another slot. */
    final @Nullable GroundCondition sibling;

    /** The slots of the tasks that need it, for which its helpers have been looked for. */
    final BitSet served = new BitSet();

    /** The input that it compares, and that one's cell; if there is one. */
    @Nullable
    CompiledInput input;

    int cell = NO_CELL;
    Comparison op;
    double constant;

    /** The state must be the initial one. */
    GroundCondition(
            CompiledCondition condition,
            int slot,
            int number,
            @Nullable GroundCondition sibling,
            TaskIndex index,
            PredictedState state) {
        this.condition = condition;
        this.slot = slot;
        this.number = number;
        this.sibling = sibling;
        op = condition.op();
        constant = condition.constant();
        input = condition.value().input();
        if (condition.isFormula() && op == Comparison.EQUAL && constant == 1) {
            simplify(condition.value().operands()[0], index, state);
        }
        cell = input == null ? NO_CELL : state.cellOf(input, slot);
    }

    /** Returns whether a value, worked out in one slot, may read an input of the target in another. */
    static boolean reads(Expression value, int slot, CompiledInput input, int inputSlot) {
        boolean inReach = !input.ofTarget() || inputSlot == slot || value.readsAllTargets() || value.readsGoalTarget();
        for (CompiledInput read : value.reads()) {
            if (read == input) {
                return inReach;
            }
        }
        return false;
    }

    boolean reads(GroundTask.Change change) {
        return reads(condition.value(), slot, change.input(), change.slot());
    }

    private void simplify(Expression test, TaskIndex index, PredictedState state) {
        Comparison compared = Comparison.of(test.op());
        for (int side = 0; compared != null && side < 2; side++) {
            CompiledInput read = test.operands()[side].input();
            Expression other = test.operands()[1 - side];
            if (read != null
                    && read.type() == InputType.NUMBER
                    && !index.isFixed(test.operands()[side])
                    && index.isFixed(other)) {
                double bound = state.value(other, 0, slot);
                if (Double.isFinite(bound)) {
                    input = read;
                    op = side == 0 ? compared : compared.mirrored();
                    constant = bound;
                }
            }
        }
    }
}
