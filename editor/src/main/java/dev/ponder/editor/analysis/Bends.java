package dev.ponder.editor.analysis;

import dev.ponder.curve.Decay;
import dev.ponder.curve.Gaussian;
import dev.ponder.curve.Iaus;
import dev.ponder.curve.Linear;
import dev.ponder.curve.Logistic;
import dev.ponder.curve.Points;
import dev.ponder.curve.Power;
import dev.ponder.curve.Shape;
import dev.ponder.curve.Step;
import dev.ponder.curve.Table;
import dev.ponder.program.Slack;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The values at which a shape does something. Within any range, its extremes lie at these or at the range's ends. */
public final class Bends implements Shape.Visitor<DoubleStream> {
    private static final int IAUS_STEPS = 40;

    private Bends() {}

    public static DoubleStream of(Shape shape) {
        return shape.accept(new Bends());
    }

    @Override
    public DoubleStream linear(Linear shape) {
        return ramp(shape.from(), shape.to());
    }

    @Override
    public DoubleStream power(Power shape) {
        return ramp(shape.from(), shape.to());
    }

    @Override
    public DoubleStream logistic(Logistic shape) {
        return around(shape.midpoint(), 2 / shape.steepness());
    }

    @Override
    public DoubleStream gaussian(Gaussian shape) {
        return around(shape.mean(), shape.sigma());
    }

    @Override
    public DoubleStream step(Step shape) {
        return DoubleStream.of(shape.threshold(), shape.threshold() - 2 * Slack.of(shape.threshold()));
    }

    @Override
    public DoubleStream decay(Decay shape) {
        return DoubleStream.of(0, 1, 3, 8).map(halvings -> shape.from() + halvings * shape.halfLife());
    }

    @Override
    public DoubleStream points(Points shape) {
        return shape.points().stream().mapToDouble(Points.Point::x);
    }

    @Override
    public DoubleStream table(Table shape) {
        return DoubleStream.empty();
    }

    @Override
    public DoubleStream iaus(Iaus shape) {
        return IntStream.rangeClosed(0, IAUS_STEPS)
                .mapToDouble(step -> (double) step / IAUS_STEPS)
                .flatMap(t -> DoubleStream.of(t, t + shape.xShift()))
                .map(t -> shape.from() + t * (shape.to() - shape.from()));
    }

    private static DoubleStream ramp(double from, double to) {
        return DoubleStream.of(from, from / 2 + to / 2, to);
    }

    private static DoubleStream around(double middle, double flank) {
        return DoubleStream.of(-4, -2, -1, 0, 1, 2, 4).map(flanks -> middle + flanks * flank);
    }
}
