package dev.ponder.editor.exchange.sheet;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Input;
import dev.ponder.text.Decimals;
import dev.ponder.text.Names;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses the numbers of one sheet. Whether "1,500" is 1.5 or 1500 is inferred from the sheet's other numbers and its separator. */
final class SheetNumbers {
    private static final Pattern AMBIGUOUS = Pattern.compile("[+−-]?[1-9]\\d{0,2}([.,])\\d{3}");
    private static final Pattern GROUPED =
            Pattern.compile("([+−-]?[1-9]\\d{0,2}([.,'’\\h])\\d{3}(?:\\2\\d{3}){0,6})((?!\\2)[.,]\\d++)?");
    private static final Pattern FRACTION = Pattern.compile("[+−-]?\\d*+([.,])\\d++([eE][+-]?\\d++)?\\h?%?");
    private static final Pattern TRAILING_SPACE = Pattern.compile("\\h\\z");
    private final char separator;
    private final Set<String> decimalMarks = new HashSet<>();
    private final Set<String> thousandsMarks = new HashSet<>();

    SheetNumbers(char separator, List<String> numbers) {
        this.separator = separator;
        numbers.stream()
                .filter(text -> !AMBIGUOUS.matcher(withoutUnit(text, "%")).matches())
                .forEach(this::learn);
    }

    double read(String text, Input input) throws BadCellException {
        if (!text.endsWith("%") || input.unit().strip().equals("%")) {
            return plain(withoutUnit(text, input.unit().strip()), text);
        }
        double percent = plain(withoutUnit(text, "%"), text);
        double share = Double.isFinite(percent)
                ? BigDecimal.valueOf(percent).movePointLeft(2).doubleValue()
                : percent;
        if (input.max() > 1) {
            throw new BadCellException("%s could be %s or %s; write the one you mean, or give the input the unit \"%%\""
                    .formatted(Names.quoted(text), Decimals.exact(share), Decimals.exact(percent)));
        }
        return share;
    }

    private void learn(String text) {
        Matcher grouped = GROUPED.matcher(text);
        Matcher fraction = FRACTION.matcher(text);
        if (grouped.matches()) {
            thousandsMarks.add(grouped.group(2));
            if (grouped.group(3) != null) {
                decimalMarks.add(grouped.group(3).substring(0, 1));
            }
        } else if (fraction.matches()) {
            decimalMarks.add(fraction.group(1));
        }
    }

    private double plain(String number, String cell) throws BadCellException {
        Matcher ambiguous = AMBIGUOUS.matcher(number);
        Matcher grouped = GROUPED.matcher(number);
        String bare = number;
        if (ambiguous.matches()) {
            String mark = ambiguous.group(1);
            String small = number.replace(mark, ".");
            String large = number.replace(mark, "");
            if (isDecimal(mark) == thousandsMarks.contains(mark)) {
                throw new BadCellException(
                        "%s could be %s or %s; write the one you mean, with no thousands separator and other than three decimals"
                                .formatted(
                                        Names.quoted(cell),
                                        Decimals.exact(Decimals.parse(small).orElseThrow()),
                                        large));
            }
            bare = isDecimal(mark) ? small : large;
        } else if (grouped.matches()) {
            bare = grouped.group(1).replace(grouped.group(2), "")
                    + requireNonNullElse(grouped.group(3), "").replace(',', '.');
        }
        return Decimals.parse(bare).orElseThrow(() -> new BadCellException(Names.quoted(cell) + " is not a number"))
                + 0.0;
    }

    private boolean isDecimal(String mark) {
        return decimalMarks.isEmpty()
                ? !thousandsMarks.contains(mark) && mark.equals(separator == ';' ? "," : ".")
                : decimalMarks.contains(mark);
    }

    /** The end of a cell that is a number as it stands is no unit: not the "0" of "50", nor the "f" of "inf". */
    static String withoutUnit(String text, String unit) {
        if (unit.isEmpty()
                || !text.endsWith(unit)
                || Decimals.parse(text).isPresent()
                || GROUPED.matcher(text).matches()) {
            return text;
        }
        String number = text.substring(0, text.length() - unit.length());
        String trimmed = TRAILING_SPACE.matcher(number).replaceFirst("");
        // With the unit "1/s", "51/s" is not 5.
        return trimmed.equals(number) && Character.isDigit(unit.charAt(0)) ? text : trimmed;
    }
}
