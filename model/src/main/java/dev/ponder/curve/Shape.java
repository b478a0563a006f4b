package dev.ponder.curve;

import dev.ponder.program.CurveType;
import java.util.List;

/** The form of a curve, in its input's own units. */
public sealed interface Shape permits Parametric, Points, Table {
    /** Returns a shape of that type which suits values from 0 to 1. */
    static Shape example(CurveType type) {
        return switch (type) {
            case POINTS -> Points.EXAMPLE;
            case TABLE -> new Table(List.of());
            default ->
                new Parametric(
                        type,
                        type == CurveType.IAUS ? Parametric.Form.LOGIT : null,
                        CurveDefinition.of(type).parameters().stream()
                                .map(Parameter::example)
                                .toList());
        };
    }

    CurveType type();

    /** Returns its {@link CompiledCurve#parameters}. */
    double[] numbers();

    /** Returns its errors; none if it is valid. */
    List<String> mistakes();
}
