package dev.ponder.editor.analysis.fit;

import dev.ponder.editor.edit.PlotRange;
import dev.ponder.score.ResponseCurves;

/** How one number may move, in strides that a designer would feel as about equally large whatever the number means. */
sealed interface ParameterScale {
    double start();
    /** Returns the value that lies so many strides from the start, or the nearest that is allowed. */
    double at(double strides);

    double stridesTo(double value);
    /** Returns the step of the coarsest sensible digits near a value. */
    double grain(double value);
    /** Returns whether a value is of another kind than the start, as when a veto is lifted. */
    boolean isDrastic(double value);

    default boolean allows(double value) {
        return Math.abs(at(stridesTo(value)) - value) <= 1e-6 * grain(value);
    }

    /** A number that is multiplied, and so keeps its sign: 500 and 0.5 move alike. */
    record Ratio(double start, double reach) implements ParameterScale {
        @Override
        public double at(double strides) {
            double value = start * Math.exp(Math.max(-reach, Math.min(reach, strides)));
            return Double.isFinite(value) && value != 0 ? value : start;
        }

        @Override
        public double stridesTo(double value) {
            return Math.log(value / start);
        }

        @Override
        public double grain(double value) {
            return Math.pow(10, Math.floor(Math.log10(Math.abs(value))) - 1);
        }

        @Override
        public boolean isDrastic(double value) {
            return false;
        }
    }

    /** A place along an axis, which had better stay on it. */
    record Position(double start, PlotRange axis, double least, double most) implements ParameterScale {
        @Override
        public double at(double strides) {
            return Math.max(Math.min(least, start), Math.min(Math.max(most, start), start + strides * stride()));
        }

        @Override
        public double stridesTo(double value) {
            return (value - start) / stride();
        }

        @Override
        public double grain(double value) {
            return axis.step();
        }

        @Override
        public boolean isDrastic(double value) {
            return value < Math.min(start, axis.min()) || value > Math.max(start, axis.max());
        }

        private double stride() {
            return axis.length() / 4;
        }
    }

    /** A score from 0 to 1. */
    record Level(double start) implements ParameterScale {
        private static final double STRIDE = 0.3;

        @Override
        public double at(double strides) {
            return ResponseCurves.clamp(start + strides * STRIDE);
        }

        @Override
        public double stridesTo(double value) {
            return (value - start) / STRIDE;
        }

        @Override
        public double grain(double value) {
            return 0.01;
        }

        @Override
        public boolean isDrastic(double value) {
            return (start == 0) != (value == 0);
        }
    }

    /** A goal's weight of 0, which no factor would move. */
    record FromNothing(double usual) implements ParameterScale {
        @Override
        public double start() {
            return 0;
        }

        @Override
        public double at(double strides) {
            return usual * Math.expm1(Math.max(0, Math.min(10, strides)));
        }

        @Override
        public double stridesTo(double value) {
            return Math.log1p(value / usual);
        }

        @Override
        public double grain(double value) {
            return new Ratio(usual, 0).grain(value == 0 ? usual : value);
        }

        @Override
        public boolean isDrastic(double value) {
            return value != 0;
        }
    }
}
