package dev.ponder.plan;

import dev.ponder.program.CompiledTask;
import dev.ponder.program.Expression;
import dev.ponder.program.Op;

/** Finds what a task costs at least in any state, by interval arithmetic. What no task changes has its initial value. */
final class CostBound {
    private record Interval(double low, double high) {
        static final Interval ANY = new Interval(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

        Interval negated() {
            return new Interval(-high, -low);
        }

        Interval plus(Interval other) {
            return new Interval(low + other.low, high + other.high);
        }

        Interval times(Interval other) {
            double a = product(low, other.low);
            double b = product(low, other.high);
            double c = product(high, other.low);
            double d = product(high, other.high);
            return new Interval(Math.min(Math.min(a, b), Math.min(c, d)), Math.max(Math.max(a, b), Math.max(c, d)));
        }

        private static double product(double one, double other) {
            return one == 0 || other == 0 ? 0 : one * other;
        }
    }

    /** Derived inputs can make a small formula stand for a huge tree. */
    private static final int MAX_VISITS = 200;

    private final TaskIndex index;
    private final PredictedState state;
    private final int slot;
    private int visits;

    /** The state must be the initial one. */
    CostBound(TaskIndex index, PredictedState state, int slot) {
        this.index = index;
        this.state = state;
        this.slot = slot;
    }

    double least(CompiledTask task) {
        if (index.isFixed(task.body().cost())) {
            return state.cost(task, slot);
        }
        double low = of(task.body().cost()).low;
        return low > CompiledTask.MIN_COST ? low : CompiledTask.MIN_COST;
    }

    private Interval of(Expression value) {
        if (++visits > MAX_VISITS || value.width() > 1) {
            return Interval.ANY;
        }
        if (index.isFixed(value)) {
            double number = state.value(value, 0, slot);
            return Double.isNaN(number) ? Interval.ANY : new Interval(number, number);
        }
        Expression[] operands = value.operands();
        return switch (value.op()) {
            case CACHED -> of(operands[0]);
            case NEGATE -> of(operands[0]).negated();
            case LENGTH, DISTANCE, ANGLE, ABS, SQRT, EXP -> new Interval(0, Double.POSITIVE_INFINITY);
            case NOT, AND, OR, KNOWN, SAME, BELOW, AT_MOST, EQUAL, UNEQUAL, AT_LEAST, ABOVE -> new Interval(0, 1);
            case INPUT -> value.valueCount() > 0 ? new Interval(0, value.valueCount() - 1) : Interval.ANY;
            case IF -> combine(Op.IF, of(operands[1]), of(operands[2]));
            case ADD, SUBTRACT, MULTIPLY, DIVIDE, MIN, MAX -> {
                Interval total = of(operands[0]);
                for (int i = 1; i < operands.length; i++) {
                    total = combine(value.op(), total, of(operands[i]));
                }
                yield total;
            }
            default -> Interval.ANY;
        };
    }

    private static Interval combine(Op op, Interval one, Interval other) {
        return switch (op) {
            case ADD -> one.plus(other);
            case SUBTRACT -> one.plus(other.negated());
            case MULTIPLY -> one.times(other);
            case DIVIDE -> other.low > 0 ? one.times(new Interval(1 / other.high, 1 / other.low)) : Interval.ANY;
            case MIN -> new Interval(Math.min(one.low, other.low), Math.min(one.high, other.high));
            case MAX -> new Interval(Math.max(one.low, other.low), Math.max(one.high, other.high));
            default -> new Interval(Math.min(one.low, other.low), Math.max(one.high, other.high));
        };
    }
}
