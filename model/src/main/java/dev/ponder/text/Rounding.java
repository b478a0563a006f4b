package dev.ponder.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Rounds numbers for display, the same in every locale. */
public final class Rounding {
    private Rounding() {}

    /** Returns the number to about four digits, for reading. */
    public static String brief(double number) {
        if (!Double.isFinite(number)) {
            return Double.toString(number);
        }
        double size = Math.abs(number);
        BigDecimal rounded = size >= 1000 && size < 1e9
                ? BigDecimal.valueOf(Math.rint(number))
                : BigDecimal.valueOf(number).round(new MathContext(4));
        rounded = (Double.isFinite(rounded.doubleValue()) ? rounded : BigDecimal.valueOf(number)).stripTrailingZeros();
        int exponent = rounded.precision() - rounded.scale() - 1;
        return exponent < -7 || exponent >= 15
                ? rounded.scaleByPowerOfTen(-exponent).toPlainString() + "e" + exponent
                : rounded.toPlainString();
    }

    public static String fixed(double number, int decimals) {
        return Math.abs(number) < 1e7
                ? BigDecimal.valueOf(number)
                        .setScale(decimals, RoundingMode.HALF_UP)
                        .toPlainString()
                : brief(number);
    }

    public static double significant(double number, int digits) {
        if (!Double.isFinite(number)) {
            return number;
        }
        double rounded =
                BigDecimal.valueOf(number).round(new MathContext(digits)).doubleValue();
        return Double.isFinite(rounded) ? rounded : number;
    }
}
