package dev.ponder.compile;

import dev.ponder.design.Condition;
import dev.ponder.program.Comparison;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.Expression;
import dev.ponder.program.Op;
import org.jspecify.annotations.Nullable;

/** Rewrites one compiled test as an input or a measure against a constant, if it is that. */
final class PlainForm {
    private final ExpressionCompiler expressions;
    private final Condition source;
    private @Nullable CompiledInput subject;
    private boolean readsTarget;
    private boolean readsGoalTarget;

    /** An expression without the caches and the {@code goalTarget} around it. */
    private record Bare(Expression value, boolean ofGoalTarget) {
        static Bare of(Expression value, boolean ofGoalTarget) {
            return value.op() == Op.CACHED || value.op() == Op.GOAL_TARGET
                    ? of(value.operands()[0], ofGoalTarget || value.op() == Op.GOAL_TARGET)
                    : new Bare(value, ofGoalTarget);
        }

        Op op() {
            return value.op();
        }

        Bare operand(int position) {
            return of(value.operands()[position], ofGoalTarget);
        }
    }

    PlainForm(ExpressionCompiler expressions, Condition source) {
        this.expressions = expressions;
        this.source = source;
    }

    @Nullable
    ConditionPart of(Expression test) {
        Bare whole = Bare.of(test, false);
        boolean negated = whole.op() == Op.NOT;
        Bare inner = negated ? whole.operand(0) : whole;
        if (inner.value().input() != null) {
            return part(input(inner), Comparison.EQUAL, negated ? 0 : 1);
        }
        if (inner.op() == Op.SAME) {
            Expression vector = input(inner.operand(0));
            Expression constant = constant(inner.operand(1));
            return vector == null || constant == null
                    ? null
                    : part(
                            expressions.apply(Op.SAME, vector, constant),
                            negated ? Comparison.UNEQUAL : Comparison.EQUAL,
                            1);
        }
        Comparison op = Comparison.of(whole.op());
        if (op == null) {
            return null;
        }
        Bare left = whole.operand(0);
        Expression constant = constant(whole.operand(1));
        return constant == null
                ? null
                : part(
                        left.op().isMeasure() && left.op() != Op.SAME ? measure(left) : input(left),
                        op,
                        constant.constant()[0]);
    }

    private @Nullable ConditionPart part(@Nullable Expression value, Comparison op, double constant) {
        if (value == null || subject == null || (readsTarget && readsGoalTarget)) {
            return null;
        }
        int values = value.valueCount();
        boolean suits =
                values == 0 || (!op.needsOrder() && constant >= 0 && constant < values && constant == (int) constant);
        return suits ? new ConditionPart(value, readsGoalTarget, op, constant, subject, source) : null;
    }

    private @Nullable Expression measure(Bare measure) {
        Expression[] points = new Expression[measure.value().operands().length];
        for (int i = 0; i < points.length; i++) {
            Bare operand = measure.operand(i);
            Expression point = operand.value().input() != null ? input(operand) : constant(operand);
            if (point == null) {
                return null;
            }
            points[i] = point;
        }
        return measure.op() == Op.DISTANCE
                ? expressions.distance(points[0], points[1])
                : expressions.apply(measure.op(), points);
    }

    private @Nullable Expression input(Bare read) {
        CompiledInput input = read.value().input();
        if (input == null) {
            return null;
        }
        subject = subject != null ? subject : input;
        readsTarget |= input.ofTarget() && !read.ofGoalTarget();
        readsGoalTarget |= input.ofTarget() && read.ofGoalTarget();
        return read.value();
    }

    private @Nullable Expression constant(Bare value) {
        Expression folded = expressions.folded(value.value());
        return folded.op() == Op.CONSTANT && !Double.isNaN(folded.constant()[0]) ? folded : null;
    }
}
