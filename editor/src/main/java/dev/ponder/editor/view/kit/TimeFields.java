package dev.ponder.editor.view.kit;

import dev.ponder.editor.simulation.TimeText;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;

/** Fields for lengths of time, which take "90", "15 min" or "7 h 30 min". */
public final class TimeFields {
    private TimeFields() {}

    public static <T> JTextField of(
            Editable<T> owner, String name, ToDoubleFunction<T> getter, BiFunction<T, Double, T> setter) {
        return owner.text(
                name, it -> TimeText.exact(getter.applyAsDouble(it)), (it, text) -> setter.apply(it, seconds(text)));
    }

    /** Returns one that may be left empty, and otherwise needs a length above 0. */
    public static <T> JTextField optional(
            Editable<T> owner,
            String name,
            Function<T, @Nullable Double> getter,
            BiFunction<T, @Nullable Double, T> setter) {
        return owner.text(
                name,
                it -> Optional.ofNullable(getter.apply(it)).map(TimeText::exact).orElse(""),
                (it, text) -> {
                    InvalidValueException.unless(text.isEmpty() || seconds(text) > 0, "It must be above 0");
                    return setter.apply(it, text.isEmpty() ? null : seconds(text));
                });
    }

    private static double seconds(String text) {
        return TimeText.parse(text).orElseThrow(() -> new InvalidValueException(TimeText.whyNotADuration(text)));
    }
}
