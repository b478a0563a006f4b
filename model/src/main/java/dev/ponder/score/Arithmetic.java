package dev.ponder.score;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.Comparison;
import dev.ponder.program.Op;

/** The operations of expressions on plain numbers. An unknown operand, NaN, gives an unknown result. */
final class Arithmetic {

    private Arithmetic() {}

    static double apply(Op op, double x) {
        return switch (op) {
            case NEGATE -> -x;
            case NOT -> 1 - x;
            case ABS -> Math.abs(x);
            case SQRT -> Math.sqrt(x);
            case EXP -> Exponential.exp(x);
            case LN -> Math.log(x);
            case SIN -> Math.sin(x);
            case COS -> Math.cos(x);
            case FLOOR -> Math.floor(x);
            case CEIL -> Math.ceil(x);
            default -> round(x);
        };
    }

    static double apply(Op op, double x, double y) {
        return switch (op) {
            case ADD, SUM -> x + y;
            case SUBTRACT -> x - y;
            case MULTIPLY -> x * y;
            case DIVIDE -> x / y;
            case MODULO -> modulo(x, y);
            case POWER -> power(x, y);
            case MIN, LEAST -> Math.min(x, y);
            case MAX, MOST -> Math.max(x, y);
            default -> Double.isNaN(x) || Double.isNaN(y) ? Double.NaN : compare(op, x, y);
        };
    }

    static double length(double x, double y, double z) {
        double square = x * x + y * y + z * z;
        boolean outOfRange =
                square == Double.POSITIVE_INFINITY || (square < Double.MIN_NORMAL && (x != 0 || y != 0 || z != 0));
        return outOfRange ? Math.hypot(Math.hypot(x, y), z) : Math.sqrt(square);
    }

    static double angle(double x, double y, double z, double toX, double toY, double toZ) {
        double one = length(x, y, z);
        double other = length(toX, toY, toZ);
        if (one == 0 || other == 0) {
            return 0;
        }
        // From the chord and its complement between unit vectors: exact near 0 and 180, where acos is not.
        double apart = length(x / one - toX / other, y / one - toY / other, z / one - toZ / other);
        double along = length(x / one + toX / other, y / one + toY / other, z / one + toZ / other);
        return Math.toDegrees(2 * Math.atan2(apart, along));
    }

    private static double compare(Op op, double x, double y) {
        return requireNonNull(Comparison.of(op)).holds(x, y) ? 1 : 0;
    }

    private static double modulo(double number, double period) {
        double wrapped = number % period;
        if (wrapped == 0 || (wrapped < 0) == (period < 0)) {
            return wrapped;
        }
        // A tiny negative remainder rounds up to the period itself, hence the second remainder.
        return Double.isInfinite(period) ? wrapped + period : (wrapped + period) % period;
    }

    /** Unlike Java's, it keeps an unknown base unknown for the exponent 0, and gives 1 for 1 ^ infinity, as C does. */
    private static double power(double base, double exponent) {
        if (Double.isNaN(base) || Double.isNaN(exponent)) {
            return Double.NaN;
        }
        return exponent == 2
                ? base * base
                : Math.abs(base) == 1 && Double.isInfinite(exponent) ? 1 : Math.pow(base, exponent);
    }

    /** Takes halves away from zero. */
    private static double round(double x) {
        double whole = Math.floor(Math.abs(x));
        return Math.copySign(Math.abs(x) - whole >= 0.5 ? whole + 1 : whole, x);
    }
}
