package dev.ponder.curve;

import static java.lang.Double.doubleToRawLongBits;
import static java.lang.Double.longBitsToDouble;

import java.util.List;

/**
 * A sound curve as a run of numbers in an array. Scoring many from one array is about a quarter faster than going from object to object.
 * The formulas are the shapes' own, and a shape that is not named here is simply not packed. None of these leaves 0..1.
 */
public final class PackedCurve {
    public static final int LENGTH = 6;

    private static final int LINEAR = 0;
    private static final int POWER = 1;
    private static final int LOGISTIC = 2;
    private static final int GAUSSIAN = 3;
    private static final int DECAY = 4;
    private static final int STEP = 5;
    private static final List<ShapeType> FORMS = List.of(
            ShapeType.LINEAR, ShapeType.POWER, ShapeType.LOGISTIC, ShapeType.GAUSSIAN, ShapeType.DECAY, ShapeType.STEP);

    private PackedCurve() {}

    /** Writes the curve at that place, and returns whether it could. */
    public static boolean write(Curve curve, long[] cells, int at) {
        int form = FORMS.indexOf(curve.shape().type());
        if (form < 0) {
            return false;
        }
        cells[at] = form;
        cells[at + 1] = doubleToRawLongBits(curve.low());
        cells[at + 2] = doubleToRawLongBits(curve.high());
        List<Parameter> parameters = curve.shape().parameters();
        for (int i = 0; i < parameters.size(); i++) {
            cells[at + 3 + i] = doubleToRawLongBits(parameters.get(i).value());
        }
        return true;
    }

    /** Returns just what {@link Curve#score} does for the curve at that place. */
    public static double score(long[] cells, int at, double x) {
        if (Double.isNaN(x)) {
            return 0;
        }
        double first = longBitsToDouble(cells[at + 3]);
        double second = longBitsToDouble(cells[at + 4]);
        double height = switch ((int) cells[at]) {
            case LINEAR -> Linear.progress(x, first, second);
            case POWER -> Power.height(x, first, second, longBitsToDouble(cells[at + 5]));
            case LOGISTIC -> Logistic.height(x, first, second);
            case GAUSSIAN -> Gaussian.height(x, first, second);
            case DECAY -> Decay.height(x, first, second);
            case STEP -> Step.height(x, first);
            default -> throw new IllegalArgumentException("no curve was written there");
        };
        return Curve.stretched(height, longBitsToDouble(cells[at + 1]), longBitsToDouble(cells[at + 2]));
    }
}
