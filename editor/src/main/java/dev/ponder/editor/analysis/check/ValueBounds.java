package dev.ponder.editor.analysis.check;

import dev.ponder.program.Comparison;
import dev.ponder.program.Expression;
import dev.ponder.program.Op;
import dev.ponder.situation.Situation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;

/**
 * The bounds of what an expression can come to. One pair holds for every component of a vector. They may not be reached.
 *
 * @param mayBeUnknown always true if a bound is infinite, as infinity can make a later result unknown
 */
record ValueBounds(double low, double high, boolean mayBeUnknown) {
    private static final ValueBounds ANY = new ValueBounds(Double.NaN, Double.NaN, true);

    ValueBounds {
        low = Double.isNaN(low) ? Double.NEGATIVE_INFINITY : low;
        high = Double.isNaN(high) ? Double.POSITIVE_INFINITY : high;
        mayBeUnknown |= Double.isInfinite(low) || Double.isInfinite(high);
    }

    /** Bounds an expression by interval arithmetic. The map must hold the inputs' bounds, and gains those of the other parts. */
    static ValueBounds of(Expression value, Map<Expression, ValueBounds> known) {
        ValueBounds bounds = known.get(value);
        if (bounds == null) {
            List<ValueBounds> operands = new ArrayList<>();
            for (Expression operand : value.operands()) {
                operands.add(of(operand, known));
            }
            bounds = compute(value, operands);
            bounds =
                    bounds.orUnknown(value.op() != Op.KNOWN && operands.stream().anyMatch(ValueBounds::mayBeUnknown));
            known.put(value, bounds);
        }
        return bounds;
    }

    static ValueBounds between(double low, double high) {
        return new ValueBounds(low, high, false);
    }

    /** Returns these bounds, widened to hold a number. NaN stands for unknown. */
    ValueBounds including(double number) {
        return Double.isNaN(number) ? orUnknown(true) : hull(between(number, number));
    }

    boolean isConstant() {
        return low == high && !mayBeUnknown;
    }

    private static ValueBounds compute(Expression value, List<ValueBounds> operands) {
        if (value.op() == Op.CONSTANT || value.op() == Op.LOOKUP) {
            return around(value.constant());
        }
        ValueBounds x = operands.get(0);
        ValueBounds y = operands.get(operands.size() - 1);
        return switch (value.op()) {
            case CACHED, GOAL_TARGET, X, Y, Z -> x;
            case VECTOR -> fold(operands, ValueBounds::hull);
            case IF -> operands.get(1).hull(y);
            case NEGATE -> between(-x.high, -x.low);
            case NOT -> between(1 - x.high, 1 - x.low);
            case ADD -> fold(operands, (a, b) -> a.atCorners(b, Double::sum));
            case SUBTRACT -> x.atCorners(y, (a, b) -> a - b);
            case MULTIPLY -> fold(operands, (a, b) -> a.atCorners(b, (p, q) -> p * q));
            case DIVIDE -> fold(operands, (a, b) -> b.low > 0 || b.high < 0 ? a.atCorners(b, (p, q) -> p / q) : ANY);
            case MODULO -> y.including(0).orUnknown(operands.size() > 2 || (y.low <= 0 && y.high >= 0));
            case MIN, AND -> fold(operands, (a, b) -> a.atCorners(b, Math::min));
            case MAX, OR -> fold(operands, (a, b) -> a.atCorners(b, Math::max));
            case ABS -> between(Math.max(0, Math.max(x.low, -x.high)), x.magnitude());
            case FLOOR, CEIL, ROUND -> between(Math.floor(x.low), Math.ceil(x.high));
            case SQRT -> new ValueBounds(0, Math.sqrt(x.high), x.low < 0);
            case SIN, COS -> between(-1, 1);
            case LENGTH -> between(0, Math.sqrt(value.operands()[0].width()) * x.magnitude());
            case DISTANCE ->
                between(
                        0,
                        Math.sqrt(value.operands()[0].width())
                                * x.atCorners(y, (a, b) -> a - b).magnitude());
            case ANGLE -> between(0, 180);
            case BELOW -> x.compare(Comparison.BELOW, y);
            case AT_MOST -> x.compare(Comparison.AT_MOST, y);
            case AT_LEAST -> x.compare(Comparison.AT_LEAST, y);
            case ABOVE -> x.compare(Comparison.ABOVE, y);
            case EQUAL, UNEQUAL, SAME, KNOWN -> between(0, 1);
            case SUM -> x.atCorners(between(0, Situation.MAX_TARGETS), (a, b) -> a * b);
            default -> ANY;
        };
    }

    private static ValueBounds around(double... numbers) {
        DoubleSummaryStatistics all = Arrays.stream(numbers).summaryStatistics();
        return between(all.getMin(), all.getMax());
    }

    private static ValueBounds fold(List<ValueBounds> operands, BinaryOperator<ValueBounds> op) {
        return operands.stream().reduce(op).orElseThrow();
    }

    private ValueBounds compare(Comparison comparison, ValueBounds right) {
        return atCorners(right, (a, b) -> comparison.holds(a, b) ? 1 : 0);
    }

    /** Takes an operation that is monotonic in each operand. */
    private ValueBounds atCorners(ValueBounds other, DoubleBinaryOperator op) {
        return around(
                        op.applyAsDouble(low, other.low),
                        op.applyAsDouble(low, other.high),
                        op.applyAsDouble(high, other.low),
                        op.applyAsDouble(high, other.high))
                .orUnknown(mayBeUnknown || other.mayBeUnknown);
    }

    private ValueBounds hull(ValueBounds other) {
        return new ValueBounds(
                Math.min(low, other.low), Math.max(high, other.high), mayBeUnknown || other.mayBeUnknown);
    }

    private ValueBounds orUnknown(boolean unknown) {
        return new ValueBounds(low, high, mayBeUnknown || unknown);
    }

    private double magnitude() {
        return Math.max(-low, high);
    }
}
