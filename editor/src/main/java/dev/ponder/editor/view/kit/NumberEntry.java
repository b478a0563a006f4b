package dev.ponder.editor.view.kit;

import dev.ponder.design.Task;
import dev.ponder.editor.edit.GoalNumber;
import dev.ponder.text.Decimals;
import dev.ponder.text.Rounding;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what is typed over a number: another number, or a factor such as "*1.2" or "/2" to apply to it. */
public final class NumberEntry {
    private static final Pattern FACTOR = Pattern.compile("([*x×/÷])\\s*(.+)", Pattern.CASE_INSENSITIVE);

    private NumberEntry() {}

    public static boolean isFactor(String typed) {
        Matcher factor = FACTOR.matcher(typed.strip());
        return factor.matches() && Decimals.parse(factor.group(2)).isPresent();
    }

    /** Throws an {@link InvalidValueException} if it is neither. */
    public static double apply(String typed, double old) {
        Matcher factor = FACTOR.matcher(typed.strip());
        if (!isFactor(typed) || !factor.matches()) {
            return InvalidValueException.number(typed);
        }
        double by = InvalidValueException.number(factor.group(2));
        double result = "/÷".contains(factor.group(1)) ? old / by : old * by;
        InvalidValueException.unless(Double.isFinite(result), "That does not give a finite number");
        return Rounding.significant(result, 6);
    }

    public static Task apply(String typed, GoalNumber number, Task goal) {
        double value = apply(typed, number.in(goal));
        String refusal = number.whyNot(value);
        if (refusal != null) {
            throw new InvalidValueException(refusal);
        }
        return number.set(goal, value);
    }
}
