package dev.ponder.editor.analysis;

import dev.ponder.curve.Parameter;
import dev.ponder.curve.Parametric;
import dev.ponder.curve.Points;
import dev.ponder.curve.Shape;
import dev.ponder.program.Tolerance;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The input values at which a response curve bends, peaks or jumps. Over any range, the curve's lowest and highest scores
 * lie at these or at the range's ends.
 */
public final class CriticalPoints {
    private static final int IAUS_STEPS = 40;

    private CriticalPoints() {}

    public static DoubleStream of(Shape shape) {
        if (!(shape instanceof Parametric formula)) {
            return shape instanceof Points line
                    ? line.points().stream().mapToDouble(Points.Point::x)
                    : DoubleStream.empty();
        }
        double position = formula.value(0);
        if (formula.form() != null) {
            return IntStream.rangeClosed(0, IAUS_STEPS)
                    .mapToDouble(step -> (double) step / IAUS_STEPS)
                    .flatMap(t -> DoubleStream.of(t, t + formula.value(4)))
                    .map(t -> position + t * (formula.value(1) - position));
        }
        // A curve with only a position is a step: take both sides of the jump.
        return formula.values().size() == 1
                ? DoubleStream.of(position, position - 2 * Tolerance.of(position))
                : IntStream.range(1, formula.values().size())
                        .boxed()
                        .flatMapToDouble(i -> of(formula.parameters().get(i).role(), position, formula.value(i)));
    }

    private static DoubleStream of(Parameter.Role role, double position, double value) {
        return switch (role) {
            case POSITION, END -> DoubleStream.of(position, position / 2 + value / 2, value);
            case WIDTH -> around(position, value);
            case SLOPE -> around(position, 2 / value);
            case LENGTH -> DoubleStream.of(0, 1, 3, 8).map(lengths -> position + lengths * value);
            case EXPONENT, FACTOR, SHIFT -> DoubleStream.empty();
        };
    }

    private static DoubleStream around(double middle, double width) {
        return DoubleStream.of(-4, -2, -1, 0, 1, 2, 4).map(widths -> middle + widths * width);
    }
}
