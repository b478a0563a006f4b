package dev.ponder.editor.analysis;

import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;

/** One-dimensional searches that run to the precision of a double. */
public final class LineSearch {
    private static final int BISECTIONS = 64;
    private static final int GOLDEN_SECTIONS = 45;
    private static final double GOLDEN = (3 - Math.sqrt(5)) / 2;

    private LineSearch() {}

    /** Bisects between a point where a predicate holds and one where it does not, and returns the last where it holds. */
    public static double boundary(DoublePredicate holds, double inside, double outside) {
        for (int i = 0; i < BISECTIONS; i++) {
            double middle = inside / 2 + outside / 2;
            if (middle == inside || middle == outside) {
                break;
            }
            if (holds.test(middle)) {
                inside = middle;
            } else {
                outside = middle;
            }
        }
        return inside;
    }

    /** Returns a local maximum between two bounds, by golden-section search. It is never worse than the start. */
    public static double maximum(DoubleUnaryOperator function, double low, double start, double high) {
        double top = start;
        double best = function.applyAsDouble(top);
        for (int i = 0; i < GOLDEN_SECTIONS; i++) {
            double next = top + GOLDEN * ((high - top > top - low ? high : low) - top);
            double value = function.applyAsDouble(next);
            double bound = value > best ? top : next;
            if (value > best) {
                top = next;
                best = value;
            }
            if (bound < top) {
                low = bound;
            } else {
                high = bound;
            }
        }
        return top;
    }
}
