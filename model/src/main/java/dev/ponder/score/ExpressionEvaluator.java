package dev.ponder.score;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.Expression;
import dev.ponder.program.Tolerance;
import org.jspecify.annotations.Nullable;

/** Works out expressions and conditions. Everything of the target's is unknown when there is none. It allocates nothing. */
public final class ExpressionEvaluator {
    private ExpressionEvaluator() {}

    public static boolean holds(CompiledCondition condition, Blackboard own, @Nullable Blackboard target) {
        return condition.accepts(value(condition.value(), own, target));
    }

    /** Returns the first of some conditions that does not hold, or null if all do. */
    public static @Nullable CompiledCondition firstUnmet(
            CompiledCondition[] conditions, Blackboard own, @Nullable Blackboard target) {
        for (CompiledCondition condition : conditions) {
            if (!holds(condition, own, target)) {
                return condition;
            }
        }
        return null;
    }

    /** Returns the value of an expression that is a number, or NaN if that is unknown. */
    public static double value(Expression number, Blackboard own, @Nullable Blackboard target) {
        CompiledInput input = number.input();
        if (input == null) {
            return compute(number, own, target);
        }
        Blackboard board = input.ofTarget() ? target : own;
        if (board == null) {
            return Double.NaN;
        }
        return number.op() == Expression.Op.INPUT ? board.numbers[input.slot()] : board.ask(input);
    }

    private static double compute(Expression number, Blackboard own, @Nullable Blackboard target) {
        Expression[] operands = number.operands();
        if (operands.length == 0 || number.op() == Expression.Op.SUBTRACT) {
            return component(number, 0, own, target);
        }
        if (number.op() == Expression.Op.MODULO) {
            return modulo(value(operands[0], own, target), value(operands[1], own, target));
        }
        double x = component(operands[0], 0, own, target);
        double y = component(operands[0], 1, own, target);
        double z = component(operands[0], 2, own, target);
        double toX = operands.length < 2 ? 0 : component(operands[1], 0, own, target);
        double toY = operands.length < 2 ? 0 : component(operands[1], 1, own, target);
        double toZ = operands.length < 2 ? 0 : component(operands[1], 2, own, target);
        if (Double.isNaN(x) || Double.isNaN(y) || Double.isNaN(z)) {
            return Double.NaN;
        }
        return switch (number.op()) {
            case X -> x;
            case Y -> y;
            case Z -> z;
            case ANGLE -> angle(x, y, z, toX, toY, toZ);
            case SAME -> Tolerance.isNear(x, toX) && Tolerance.isNear(y, toY) && Tolerance.isNear(z, toZ) ? 1 : 0;
            default -> length(x - toX, y - toY, z - toZ);
        };
    }

    /** Returns one component of a vector; those past its width are 0. */
    private static double component(Expression vector, int axis, Blackboard own, @Nullable Blackboard target) {
        CompiledInput input = vector.input();
        if (input != null) {
            Blackboard board = input.ofTarget() ? target : own;
            return axis >= input.width() ? 0 : board == null ? Double.NaN : board.numbers[input.slot() + axis];
        }
        if (vector.op() == Expression.Op.SUBTRACT) {
            Expression[] operands = vector.operands();
            return component(operands[0], axis, own, target) - component(operands[1], axis, own, target);
        }
        return axis < vector.constant().length ? vector.constant()[axis] : 0;
    }

    private static double modulo(double number, double period) {
        double wrapped = number % period;
        // A tiny negative remainder rounds up to the period itself, hence the second remainder.
        return wrapped != 0 && (wrapped < 0) != (period < 0) ? (wrapped + period) % period : wrapped;
    }

    private static double length(double x, double y, double z) {
        double square = x * x + y * y + z * z;
        boolean outOfRange = square == Double.POSITIVE_INFINITY || square < Double.MIN_NORMAL;
        return outOfRange ? Math.hypot(Math.hypot(x, y), z) : Math.sqrt(square);
    }

    private static double angle(double x, double y, double z, double toX, double toY, double toZ) {
        double one = length(x, y, z);
        double other = length(toX, toY, toZ);
        if (!Double.isNaN(other) && (one == 0 || other == 0)) {
            return 0;
        }
        // From the chord and its complement between unit vectors: exact near 0 and 180, where acos is not.
        double apart = length(x / one - toX / other, y / one - toY / other, z / one - toZ / other);
        double along = length(x / one + toX / other, y / one + toY / other, z / one + toZ / other);
        return Math.toDegrees(2 * Math.atan2(apart, along));
    }
}
