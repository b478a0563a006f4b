package dev.ponder.curve;

import dev.ponder.text.Keyword;
import java.util.List;

/** The {@code type} of a curve. */
public enum ShapeType implements Keyword {
    LINEAR,
    POWER,
    LOGISTIC,
    GAUSSIAN,
    STEP,
    DECAY,
    POINTS,
    TABLE,
    IAUS;

    /** Returns a shape of this type that suits values from 0 to 1. */
    public Shape example() {
        return switch (this) {
            case LINEAR -> new Linear(0, 1);
            case POWER -> new Power(0, 1, 2.5);
            case LOGISTIC -> new Logistic(0.5, 12);
            case GAUSSIAN -> new Gaussian(0.5, 0.15);
            case STEP -> new Step(0.5);
            case DECAY -> new Decay(0, 0.2);
            case POINTS ->
                new Points(
                        List.of(
                                new Points.Point(0, 0.1),
                                new Points.Point(0.3, 0.9),
                                new Points.Point(0.65, 0.3),
                                new Points.Point(1, 0.7)),
                        true);
            case TABLE -> new Table(List.of());
            case IAUS -> new Iaus(Iaus.Form.LOGIT, 0, 1, 1, 1, 0, 0);
        };
    }
}
