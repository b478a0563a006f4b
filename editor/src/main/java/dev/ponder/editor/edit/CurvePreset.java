package dev.ponder.editor.edit;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Parametric;
import dev.ponder.curve.Parametric.Form;
import dev.ponder.program.CurveType;
import java.util.List;

/** A named response curve for inputs from 0 to 1, offered in the Presets menu. */
public record CurvePreset(String name, Curve curve) {
    public static final List<CurvePreset> EVERYDAY = List.of(
            of("More is better", CurveType.LINEAR, 0, 1),
            of("Less is better", CurveType.LINEAR, 1, 0),
            of("Only when high", CurveType.POWER, 0, 1, 4),
            of("Only when low", CurveType.POWER, 1, 0, 4),
            of("A little is enough", CurveType.POWER, 0, 1, 0.35),
            of("Soft threshold", CurveType.LOGISTIC, 0.5, 14),
            of("Soft limit", CurveType.LOGISTIC, 0.5, -14),
            of("Sweet spot", CurveType.GAUSSIAN, 0.5, 0.15),
            of("Anything but the middle", CurveType.GAUSSIAN, 0.5, 0.15).inverted(),
            of("On from halfway", CurveType.STEP, 0.5),
            of("Off from halfway", CurveType.STEP, 0.5).inverted(),
            of("Fades away", CurveType.DECAY, 0, 0.2),
            of("Builds up", CurveType.DECAY, 0, 0.2).inverted());

    /** Those that users of Curvature know, by the names that they have there. */
    public static final List<CurvePreset> IAUS = List.of(
            iaus("Constant", Form.LINEAR, 0, 0, 0, 0.5),
            iaus("Basic linear", Form.LINEAR, 1, 0, 0, 0),
            iaus("Inverse linear", Form.LINEAR, -1, 0, 0, 1),
            iaus("Standard cooldown", Form.POLYNOMIAL, 1, 6, 0, 0),
            iaus("Standard runtime", Form.POLYNOMIAL, -1, 6, 0, 1),
            iaus("Basic quadric lower left", Form.POLYNOMIAL, 1, 4, 1, 0),
            iaus("Basic quadric lower right", Form.POLYNOMIAL, 1, 4, 0, 0),
            iaus("Basic quadric upper left", Form.POLYNOMIAL, -1, 4, 1, 1),
            iaus("Basic quadric upper right", Form.POLYNOMIAL, -1, 4, 0, 1),
            iaus("Basic logistic", Form.LOGISTIC, 1, 1, 0, 0),
            iaus("Inverse logistic", Form.LOGISTIC, -1, 1, 0, 1),
            iaus("Basic logit", Form.LOGIT, 1, 1, 0, 0),
            iaus("Inverse logit", Form.LOGIT, -1, 1, 0, 0),
            iaus("Basic bell curve", Form.NORMAL, 1, 1, 0, 0),
            iaus("Inverse bell curve", Form.NORMAL, -1, 1, 0, 1),
            iaus("Basic sine wave", Form.SINE, 1, 1, 0, 0),
            iaus("Inverse sine wave", Form.SINE, -1, 1, 0, 0));

    private static CurvePreset of(String name, CurveType type, double... values) {
        return new CurvePreset(name, new Curve(Parametric.of(type, values)));
    }

    private CurvePreset inverted() {
        return new CurvePreset(name, curve.inverted());
    }

    private static CurvePreset iaus(
            String name, Form form, double slope, double exponent, double xShift, double yShift) {
        return new CurvePreset(name, new Curve(Parametric.iaus(form, 0, 1, slope, exponent, xShift, yShift)));
    }
}
