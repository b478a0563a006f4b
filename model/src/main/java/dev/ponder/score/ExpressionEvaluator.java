package dev.ponder.score;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.Expression;
import dev.ponder.program.Op;
import dev.ponder.program.Tolerance;
import org.jspecify.annotations.Nullable;

/**
 * Works out expressions and conditions. Everything of the target's is unknown when there is none. Once the blackboards'
 * caches have grown it allocates nothing. It writes to those, so two threads may not use one agent's blackboards at once.
 */
public final class ExpressionEvaluator {
    private ExpressionEvaluator() {}

    /** Takes the target of the condition's task, and that of the goal. */
    public static boolean holds(
            CompiledCondition condition, Blackboard own, @Nullable Blackboard target, @Nullable Blackboard goalTarget) {
        return condition.accepts(
                component(condition.value(), 0, own, condition.ofGoalTarget() ? goalTarget : target, goalTarget));
    }

    /** Returns the first of some conditions that does not hold, or null if all do. */
    public static @Nullable CompiledCondition firstUnmet(
            CompiledCondition[] conditions,
            Blackboard own,
            @Nullable Blackboard target,
            @Nullable Blackboard goalTarget) {
        for (CompiledCondition condition : conditions) {
            if (!holds(condition, own, target, goalTarget)) {
                return condition;
            }
        }
        return null;
    }

    /** Returns the value of an expression that is a number, or NaN if that is unknown. */
    public static double value(Expression number, Blackboard own, @Nullable Blackboard target) {
        return component(number, 0, own, target, target);
    }

    /** Returns one component of a vector. A number has the same value on every axis. */
    public static double component(
            Expression value, int axis, Blackboard own, @Nullable Blackboard target, @Nullable Blackboard goalTarget) {
        // This much is small enough to be inlined wherever an operand is read.
        if (value.ownSlot() >= 0) {
            return own.get(value.ownSlot());
        }
        int offset = Math.min(axis, value.width() - 1);
        return value.op() == Op.CONSTANT ? value.constant()[offset] : compute(value, offset, own, target, goalTarget);
    }

    private static double read(Expression value, int axis, Blackboard own, @Nullable Blackboard target) {
        CompiledInput input = requireNonNull(value.input());
        Blackboard board = input.ofTarget() ? target : own;
        return board == null ? Double.NaN : board.get(input.slot() + axis);
    }

    private static double cached(
            Expression value, int axis, Blackboard own, @Nullable Blackboard target, @Nullable Blackboard goalTarget) {
        Blackboard board = value.readsTarget() ? target : own;
        if (board == null) {
            return Double.NaN;
        }
        FormulaCache cache = board.cache();
        int cell = value.cell() + axis;
        Blackboard key = !value.readsGoalTarget() ? null : goalTarget != null ? goalTarget : own;
        if (!cache.has(cell, own.version, key)) {
            double computed = component(value.operands()[0], axis, own, target, goalTarget);
            if (own.missed) {
                return computed;
            }
            cache.put(cell, own.version, key, computed);
        }
        return cache.get(cell);
    }

    private static double compute(
            Expression value, int axis, Blackboard own, @Nullable Blackboard target, @Nullable Blackboard goalTarget) {
        Op op = value.op();
        Expression[] operands = value.operands();
        return switch (op) {
            case INPUT, PREDICATE -> read(value, axis, own, target);
            case CACHED -> cached(value, axis, own, target, goalTarget);
            case X, Y, Z, LENGTH, DISTANCE, ANGLE, SAME -> measure(op, operands, own, target, goalTarget);
            case SUM, LEAST, MOST -> aggregate(value, own, goalTarget);
            case AND, OR -> logic(op == Op.OR ? 1 : 0, operands, own, target, goalTarget);
            case VECTOR -> component(operands[axis], 0, own, target, goalTarget);
            case GOAL_TARGET -> component(operands[0], axis, own, goalTarget, goalTarget);
            case KNOWN -> Double.isNaN(component(operands[0], 0, own, target, goalTarget)) ? 0 : 1;
            case IF -> {
                double test = component(operands[0], 0, own, target, goalTarget);
                yield Double.isNaN(test) ? test : component(operands[test != 0 ? 1 : 2], axis, own, target, goalTarget);
            }
            case LOOKUP -> {
                double position = component(operands[0], 0, own, target, goalTarget);
                yield position >= 0 && position < value.constant().length
                        ? value.constant()[(int) position]
                        : Double.NaN;
            }
            default -> {
                double total = component(operands[0], axis, own, target, goalTarget);
                for (int i = 1; i < operands.length && !Double.isNaN(total); i++) {
                    total = Arithmetic.apply(op, total, component(operands[i], axis, own, target, goalTarget));
                }
                yield operands.length == 1 ? Arithmetic.apply(op, total) : total;
            }
        };
    }

    /** Takes the value that settles the result: 0 for "and", and 1 for "or". */
    private static double logic(
            double decisive,
            Expression[] operands,
            Blackboard own,
            @Nullable Blackboard target,
            @Nullable Blackboard goalTarget) {
        double result = 1 - decisive;
        for (Expression operand : operands) {
            double truth = component(operand, 0, own, target, goalTarget);
            if (truth == decisive) {
                return decisive;
            }
            result = Double.isNaN(truth) ? truth : result;
        }
        return result;
    }

    private static double aggregate(Expression value, Blackboard own, @Nullable Blackboard goalTarget) {
        Op op = value.op();
        double total = op == Op.SUM ? 0 : op == Op.LEAST ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
        for (int i = 0; i < own.targets.size(); i++) {
            Blackboard target = own.targets.get(i);
            if ((value.kind() == Expression.ANY_KIND || value.kind() == target.kind()) && !target.isGone()) {
                double each = component(value.operands()[0], 0, own, target, goalTarget);
                total = Double.isNaN(each) ? total : Arithmetic.apply(op, total, each);
            }
        }
        return total;
    }

    /** A vector with an unknown component is unknown as a whole. */
    private static double measure(
            Op op,
            Expression[] operands,
            Blackboard own,
            @Nullable Blackboard target,
            @Nullable Blackboard goalTarget) {
        boolean hasZ = operands[0].width() == 3;
        double x = coordinate(operands[0], 0, own, target, goalTarget);
        double y = coordinate(operands[0], 1, own, target, goalTarget);
        double z = hasZ ? coordinate(operands[0], 2, own, target, goalTarget) : 0;
        if (Double.isNaN(x) || Double.isNaN(y) || Double.isNaN(z)) {
            return Double.NaN;
        }
        if (operands.length == 1) {
            return op == Op.LENGTH ? Arithmetic.length(x, y, z) : op == Op.X ? x : op == Op.Y ? y : z;
        }
        double toX = coordinate(operands[1], 0, own, target, goalTarget);
        double toY = coordinate(operands[1], 1, own, target, goalTarget);
        double toZ = hasZ ? coordinate(operands[1], 2, own, target, goalTarget) : 0;
        if (Double.isNaN(toX) || Double.isNaN(toY) || Double.isNaN(toZ)) {
            return Double.NaN;
        }
        if (op == Op.SAME) {
            return Tolerance.isNear(x, toX) && Tolerance.isNear(y, toY) && Tolerance.isNear(z, toZ) ? 1 : 0;
        }
        return op == Op.ANGLE ? Arithmetic.angle(x, y, z, toX, toY, toZ) : Arithmetic.length(x - toX, y - toY, z - toZ);
    }

    /** Most vectors that are measured are inputs, which need not go through {@link #compute}. */
    private static double coordinate(
            Expression vector, int axis, Blackboard own, @Nullable Blackboard target, @Nullable Blackboard goalTarget) {
        return vector.op() == Op.INPUT && axis < vector.width()
                ? read(vector, axis, own, target)
                : component(vector, axis, own, target, goalTarget);
    }
}
