package dev.ponder.curve;

import dev.ponder.program.CurveType;
import dev.ponder.text.Keyword;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A shape that a formula gives, with a value for each parameter of its {@link CurveDefinition}.
 *
 * @param form null unless the type is {@code iaus}
 */
public record Parametric(CurveType type, @Nullable Form form, List<Double> values) implements Shape {
    /** The six shapes of the Infinite Axis Utility System, as Curvature computes them; the file's {@code shape}. */
    public enum Form implements Keyword {
        LINEAR,
        POLYNOMIAL,
        LOGISTIC,
        LOGIT,
        NORMAL,
        SINE
    }

    public Parametric {
        values = List.copyOf(values);
    }

    public static Parametric of(CurveType type, double... values) {
        return new Parametric(type, null, Arrays.stream(values).boxed().toList());
    }

    public static Parametric iaus(Form form, double... values) {
        return new Parametric(
                CurveType.IAUS, form, Arrays.stream(values).boxed().toList());
    }

    public List<Parameter> parameters() {
        return CurveDefinition.of(type).parameters();
    }

    public double value(int index) {
        return values.get(index);
    }

    public Parametric withValue(int index, double value) {
        List<Double> changed = new ArrayList<>(values);
        changed.set(index, value);
        return new Parametric(type, form, changed);
    }

    @Override
    public double[] numbers() {
        double[] numbers = new double[values.size() + (form == null ? 0 : 1)];
        Arrays.setAll(numbers, i -> form != null && i == values.size() ? form.ordinal() : value(i));
        return numbers;
    }

    @Override
    public List<String> mistakes() {
        List<String> mistakes = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            String key = parameters().get(i).key();
            String mistake = switch (parameters().get(i).role()) {
                case END -> value(i) == value(0) ? parameters().get(0).key() + " and " + key + " must differ" : null;
                case WIDTH, LENGTH, EXPONENT -> value(i) > 0 ? null : key + " must be above 0";
                case SLOPE -> value(i) == 0 ? key + " must not be 0" : null;
                case POSITION, FACTOR, SHIFT -> null;
            };
            if (mistake != null) {
                mistakes.add(mistake);
            }
        }
        return mistakes;
    }
}
