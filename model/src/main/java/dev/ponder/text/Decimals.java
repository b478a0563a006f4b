package dev.ponder.text;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** Parses and prints numbers at full precision, the same in every locale and on every JDK. */
public final class Decimals {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d++[.,]?\\d*+|[.,]\\d++)(e[+-]?\\d++)?");
    private static final Pattern MAY_BE_THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2},\\d{3}");

    private Decimals() {}

    /** Reads a number with a decimal point or comma. "1,500" could mean two things, so it is not one. */
    public static OptionalDouble parse(String text) {
        String plain = text.strip().toLowerCase(Locale.ROOT).replace('−', '-');
        return switch (plain) {
            case "nan", "-nan" -> OptionalDouble.of(Double.NaN);
            case "infinity", "+infinity", "inf", "∞" -> OptionalDouble.of(Double.POSITIVE_INFINITY);
            case "-infinity", "-inf", "-∞" -> OptionalDouble.of(Double.NEGATIVE_INFINITY);
            default ->
                NUMBER.matcher(plain).matches()
                                && !MAY_BE_THOUSANDS.matcher(plain).matches()
                        ? OptionalDouble.of(Double.parseDouble(plain.replace(',', '.')))
                        : OptionalDouble.empty();
        };
    }

    /** Says why {@link #parse} did not read this text. */
    public static String whyNotANumber(String text) {
        String number = text.strip();
        return MAY_BE_THOUSANDS.matcher(number).matches()
                ? "%s could be %s or %s; write the one you mean"
                        .formatted(
                                Names.quoted(number),
                                exact(Double.parseDouble(number.replace(',', '.'))),
                                number.replace(",", ""))
                : Names.quoted(text) + " is not a number";
    }

    /** Returns the shortest text that reads back as exactly this number. */
    public static String exact(double number) {
        if (!Double.isFinite(number)) {
            return Double.toString(number);
        }
        String shortest = NumberOutput.toString(number, true);
        double size = Math.abs(number);
        return size != 0 && (size < 1e-7 || size >= 1e15)
                ? shortest.replace(".0E", "E").replace('E', 'e')
                : new BigDecimal(shortest).stripTrailingZeros().toPlainString();
    }
}
