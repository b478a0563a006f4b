package dev.ponder.editor.simulation;

import static java.util.Objects.requireNonNull;

import dev.ponder.compile.ConditionPart;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.Expression;
import dev.ponder.program.Op;
import dev.ponder.program.Tolerance;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ExpressionEvaluator;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.hipparchus.geometry.euclidean.threed.Vector3D;
import org.jspecify.annotations.Nullable;

/** Makes each plain part of a task's {@code post} true, by a small change to its input. */
record PostRepair(
        InputWriter writer,
        Blackboard own,
        @Nullable Blackboard target,
        @Nullable Blackboard goalTarget) {
    /** How many times the tolerance of a comparison a value goes past a constant that it may not equal. */
    private static final double CLEARANCE = 100;

    void repair(List<ConditionPart> parts) {
        for (ConditionPart part : parts) {
            CompiledInput input = requireNonNull(part.subject());
            Blackboard board = InputWriter.owner(input, part.ofGoalTarget(), own, target, goalTarget);
            if (board != null && !part.op().holds(numbers(part.value(), part)[0], part.constant())) {
                double[] known = Arrays.stream(board.get(input))
                        .map(number -> Double.isFinite(number) ? number : 0)
                        .toArray();
                writer.set(board, input, changed(known, part.value(), wanted(part, parts), part));
            }
        }
    }

    /** An option must suit the other parts about the same input too. */
    private static double wanted(ConditionPart part, List<ConditionPart> all) {
        if (part.value().valueCount() > 0) {
            return IntStream.range(0, part.value().valueCount())
                    .filter(value -> all.stream()
                            .allMatch(other ->
                                    other.value() != part.value() || other.op().holds(value, other.constant())))
                    .findFirst()
                    .orElse(0);
        }
        if (part.value().op() == Op.DISTANCE
                && part.op().allowsBelow()
                && part.op().holds(0, part.constant())) {
            return 0;
        }
        double step = CLEARANCE * Tolerance.of(part.constant());
        return part.constant() + (part.op().allowsEqual() ? 0 : part.op().allowsAbove() ? step : -step);
    }

    /** Returns the input's numbers, changed so that a measure of it has the wanted value. */
    private double[] changed(double[] input, Expression measure, double wanted, ConditionPart part) {
        Expression[] operands = measure.operands();
        return switch (measure.op()) {
            case MODULO -> {
                double period = operands[1].constant()[0];
                double whole = period * Math.floor(numbers(operands[0], part)[0] / period);
                yield changed(input, operands[0], (Double.isFinite(whole) ? whole : 0) + wanted, part);
            }
            case X, Y, Z -> {
                int axis = measure.op() == Op.X ? 0 : measure.op() == Op.Y ? 1 : 2;
                yield IntStream.range(0, input.length)
                        .mapToDouble(i -> i == axis ? wanted : input[i])
                        .toArray();
            }
            case LENGTH -> numbers(direction(vector(input)).scalarMultiply(wanted), input.length);
            case DISTANCE -> {
                Vector3D other = vector(other(operands, part));
                yield numbers(other.add(wanted, direction(vector(input).subtract(other))), input.length);
            }
            case ANGLE ->
                numbers(
                        turned(vector(input), direction(vector(other(operands, part))), Math.toRadians(wanted)),
                        input.length);
            case SAME ->
                wanted == 1
                        ? other(operands, part)
                        : numbers(vector(input).add(CLEARANCE * Tolerance.of(input[0]), Vector3D.PLUS_I), input.length);
            default -> new double[] {wanted};
        };
    }

    /** Turns a vector towards or away from an axis, until it is at that angle from it. */
    private static Vector3D turned(Vector3D vector, Vector3D axis, double radians) {
        Vector3D across = vector.subtract(vector.dotProduct(axis), axis);
        across = direction(
                across.getNorm() > Tolerance.of(vector.getNorm()) ? across : Vector3D.PLUS_K.crossProduct(axis));
        double length = vector.getNorm() > 0 ? vector.getNorm() : 1;
        return new Vector3D(length * Math.cos(radians), axis, length * Math.sin(radians), across);
    }

    private double[] other(Expression[] operands, ConditionPart part) {
        return numbers(operands[operands[0].input() == part.subject() ? 1 : 0], part);
    }

    private double[] numbers(Expression value, ConditionPart part) {
        return IntStream.range(0, value.width())
                .mapToDouble(axis -> ExpressionEvaluator.component(
                        value, axis, own, part.ofGoalTarget() ? goalTarget : target, goalTarget))
                .toArray();
    }

    private static double[] numbers(Vector3D vector, int width) {
        return Arrays.copyOf(vector.toArray(), width);
    }

    private static Vector3D vector(double[] numbers) {
        return new Vector3D(Arrays.copyOf(numbers, 3));
    }

    private static Vector3D direction(Vector3D vector) {
        return vector.getNorm() > 0 ? vector.normalize() : Vector3D.PLUS_I;
    }
}
