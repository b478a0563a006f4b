package dev.ponder.editor.analysis.fit;

import dev.ponder.editor.edit.PlotRange;
import dev.ponder.score.ResponseCurves;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;

/**
 * Maps a parameter's values to <em>steps</em> from its start. One step is about an equally large change to a designer,
 * whatever the parameter means, so the optimizers can treat all parameters alike.
 *
 * @param toValue gives the value so many steps from the start, or the nearest that is allowed
 * @param toPrecision gives the coarsest unit to round to near a value
 * @param drastic holds for a value that changes the parameter's meaning, as when a score of 0 stops being 0
 */
record ParameterScale(
        double start,
        DoubleUnaryOperator toValue,
        DoubleUnaryOperator toSteps,
        DoubleUnaryOperator toPrecision,
        DoublePredicate drastic) {
    private static final double SCORE_STEP = 0.3;

    /** A logarithmic scale, which keeps the sign: 500 and 0.5 move alike. */
    static ParameterScale ratio(double start, double maxSteps) {
        DoubleUnaryOperator toValue = steps -> {
            double value = start * Math.exp(Math.max(-maxSteps, Math.min(maxSteps, steps)));
            return Double.isFinite(value) && value != 0 ? value : start;
        };
        return new ParameterScale(
                start, toValue, value -> Math.log(value / start), ParameterScale::twoDigits, value -> false);
    }

    /** A position along an input's range. It stays from min to max, and leaving the range is drastic. */
    static ParameterScale position(double start, PlotRange range, double min, double max) {
        double step = range.length() / 4;
        return new ParameterScale(
                start,
                steps -> Math.max(Math.min(min, start), Math.min(Math.max(max, start), start + steps * step)),
                value -> (value - start) / step,
                value -> range.step(),
                value -> value < Math.min(start, range.min()) || value > Math.max(start, range.max()));
    }

    /** A score from 0 to 1. */
    static ParameterScale score(double start) {
        return new ParameterScale(
                start,
                steps -> ResponseCurves.clamp(start + steps * SCORE_STEP),
                value -> (value - start) / SCORE_STEP,
                value -> 0.01,
                value -> (start == 0) != (value == 0));
    }

    /** A goal's weight of 0, which no ratio could move. It grows in units of a typical weight. */
    static ParameterScale fromZero(double typical) {
        return new ParameterScale(
                0,
                steps -> typical * Math.expm1(Math.max(0, Math.min(10, steps))),
                value -> Math.log1p(value / typical),
                value -> twoDigits(value == 0 ? typical : value),
                value -> value != 0);
    }

    double at(double steps) {
        return toValue.applyAsDouble(steps);
    }

    double stepsTo(double value) {
        return toSteps.applyAsDouble(value);
    }

    double precision(double value) {
        return toPrecision.applyAsDouble(value);
    }

    boolean allows(double value) {
        return Math.abs(at(stepsTo(value)) - value) <= 1e-6 * precision(value);
    }

    private static double twoDigits(double value) {
        return Math.pow(10, Math.floor(Math.log10(Math.abs(value))) - 1);
    }
}
