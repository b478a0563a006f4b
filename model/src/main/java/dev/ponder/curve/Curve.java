package dev.ponder.curve;

import dev.ponder.program.CompiledCurve;
import dev.ponder.program.CurveType;
import dev.ponder.score.ResponseCurves;
import dev.ponder.situation.Withers;
import java.util.ArrayList;
import java.util.List;

/** A response curve: a shape scaled to run between two scores. Swapping {@code low} and {@code high} inverts it. */
@Withers
public record Curve(Shape shape, double low, double high) implements CurveBuilder.With {
    /** What a consideration with no curve does: it clamps its value to 0..1. */
    public static final Curve IDENTITY = new Curve(Parametric.of(CurveType.LINEAR, 0, 1));

    public Curve(Shape shape) {
        this(shape, 0, 1);
    }

    /** Returns the score of a value; an unknown one (NaN) scores 0. */
    public double score(double x) {
        return ResponseCurves.score(compiled(), x);
    }

    /** Returns the engine's form of it. To score many values, call this once and use {@link ResponseCurves}. */
    public CompiledCurve compiled() {
        return new CompiledCurve(shape.type(), low, high, shape.numbers());
    }

    public List<String> mistakes() {
        List<String> mistakes = new ArrayList<>(shape.mistakes());
        if (!isScore(low)) {
            mistakes.add("low must be within 0..1");
        }
        if (!isScore(high)) {
            mistakes.add("high must be within 0..1");
        }
        return mistakes;
    }

    public Curve inverted() {
        return new Curve(shape, /* low= */ high, /* high= */ low);
    }

    static boolean isScore(double number) {
        return number >= 0 && number <= 1;
    }
}
