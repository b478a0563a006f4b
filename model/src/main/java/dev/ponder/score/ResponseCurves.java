package dev.ponder.score;

import dev.ponder.program.CompiledCurve;
import dev.ponder.program.CompiledMember;
import dev.ponder.program.CurveType;
import dev.ponder.program.Tolerance;

/** The formulas of the response curves. */
public final class ResponseCurves {
    private static final long ONE = Double.doubleToRawLongBits(1);

    private ResponseCurves() {}

    /** Returns the score of a value; an unknown one, NaN, scores 0. */
    public static double score(CompiledCurve curve, double x) {
        if (Double.isNaN(x)) {
            return 0;
        }
        double[] p = curve.parameters();
        double height = switch (curve.type()) {
            case POINTS -> points(p, x);
            case TABLE -> x >= 0 && x < p.length ? p[(int) x] : 0;
            case IAUS -> iaus((int) p[6], progress(x, p[0], p[1]) - p[4], p[2], p[3], p[5]);
            default -> height(curve.type(), x, p[0], p.length > 1 ? p[1] : 0, p.length > 2 ? p[2] : 0);
        };
        return clamp(stretch(clamp(height), curve.low(), curve.high()));
    }

    /** Returns the same for a sound curve of that type, which never leaves 0..1 and so needs no clamp. */
    static double score(CurveType type, CompiledMember curve, double x) {
        return Double.isNaN(x)
                ? 0
                : stretch(height(type, x, curve.first(), curve.second(), curve.third()), curve.low(), curve.high());
    }

    /** Limits a number to 0..1; NaN becomes 0. */
    public static double clamp(double number) {
        // Positive doubles are ordered as their bits are. Masks avoid a branch that would often be mispredicted.
        long bits = Double.isNaN(number) ? 0 : Double.doubleToRawLongBits(number);
        long excess = (bits & ~(bits >> 63)) - ONE;
        return Double.longBitsToDouble(ONE + (excess & (excess >> 63)));
    }

    private static double stretch(double height, double low, double high) {
        return low + (high - low) * height;
    }

    // This runs for every consideration, and on Java 17 a switch over an enum goes through a table.
    private static double height(CurveType type, double x, double first, double second, double third) {
        if (type == CurveType.LINEAR) {
            return progress(x, first, second);
        }
        if (type == CurveType.POWER) {
            return power(progress(x, first, second), third);
        }
        if (type == CurveType.LOGISTIC) {
            return 1 / (1 + Exponential.exp(second * (first - x)));
        }
        if (type == CurveType.GAUSSIAN) {
            return bell((x - first) / second);
        }
        if (type == CurveType.DECAY) {
            return x <= first ? 1 : Exponential.exp2((first - x) / second);
        }
        return x >= first - Tolerance.of(first) ? 1 : 0;
    }

    private static double progress(double x, double from, double to) {
        return clamp((x - from) / (to - from));
    }

    private static double power(double base, double exponent) {
        return exponent == 2 ? base * base : Math.pow(base, exponent);
    }

    private static double bell(double sigmas) {
        return Exponential.exp(-0.5 * sigmas * sigmas);
    }

    /** The forms are linear, polynomial, logistic, logit, normal and sine. */
    private static double iaus(int form, double u, double slope, double exponent, double yShift) {
        double y = yShift
                + switch (form) {
                    case 0 -> slope * u;
                    case 1 -> slope * Math.pow(u, exponent);
                    case 2 -> slope / (1 + Exponential.exp(-10 * exponent * (u - 0.5)));
                    case 3 -> slope * Math.log(u / (1 - u)) / 5 + 0.5;
                    case 4 -> slope * Exponential.exp(-30 * exponent * (u - 0.5) * (u - 0.5));
                    default -> 0.5 * slope * Math.sin(2 * Math.PI * u) + 0.5;
                };
        return Double.isFinite(y) ? y : 0;
    }

    /** Each point is addressed by the position of its x, which its y follows. */
    private static double points(double[] p, double x) {
        int left = 1;
        int right = p.length - 2;
        if (x <= p[left] || x >= p[right]) {
            return p[(x <= p[left] ? left : right) + 1];
        }
        while (right - left > 2) {
            int middle = (left + right) >>> 1 | 1;
            if (p[middle] <= x) {
                left = middle;
            } else {
                right = middle;
            }
        }
        double width = p[right] - p[left];
        double t = (x - p[left]) / width;
        double rise = p[right + 1] - p[left + 1];
        if (p[0] == 0) {
            return p[left + 1] + rise * t;
        }
        return p[left + 1]
                + rise * t * t * (3 - 2 * t)
                + width * t * (1 - t) * (slope(p, left) * (1 - t) - slope(p, right) * t);
    }

    /** Returns the slope at a point of the cubic Hermite curve that never overshoots. */
    private static double slope(double[] p, int at) {
        if (at == 1 || at == p.length - 2) {
            return 0;
        }
        double h0 = p[at] - p[at - 2];
        double h1 = p[at + 2] - p[at];
        double d0 = (p[at + 1] - p[at - 1]) / h0;
        double d1 = (p[at + 3] - p[at + 1]) / h1;
        if (Math.signum(d0) * Math.signum(d1) <= 0) {
            return 0;
        }
        double w0 = 2 * h1 + h0;
        double w1 = h1 + 2 * h0;
        return (w0 + w1) / (w0 / d0 + w1 / d1);
    }
}
