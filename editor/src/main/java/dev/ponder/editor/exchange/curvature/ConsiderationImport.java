package dev.ponder.editor.exchange.curvature;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Parametric;
import dev.ponder.curve.Points;
import dev.ponder.curve.Table;
import dev.ponder.design.Consideration;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpression;
import dev.ponder.program.CurveType;
import dev.ponder.text.Names;
import dev.ponder.text.Rounding;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Converts one Curvature consideration. Curvature first normalises the value to 0..1 by the consideration's parameters and then
 * applies a curve; a design's curve does both.
 */
final class ConsiderationImport {
    private static final int BYTES_OF_A_CONSIDERATION = 60;

    private final ProjectFile file;
    private final InputImport inputs;
    private final XmlElement element;
    private final String name;
    private final String place;
    private final Parametric response;
    private final List<XmlElement> parameters;

    ConsiderationImport(ProjectFile file, InputImport inputs, String goal, XmlElement element) {
        this.file = file;
        this.inputs = inputs;
        this.element = element.require("Curve");
        name = element.name();
        place = goal + " > " + Names.quoted(name);
        response = response(element.member("Curve"));
        parameters = element.items("ParameterValues");
    }

    private Parametric response(@Nullable XmlElement curve) {
        if (curve == null) {
            warn("it has no curve, so it gets a straight line");
            return Parametric.iaus(Parametric.Form.LINEAR, 0, 1, 1, 1, 0, 0);
        }
        String type =
                curve.require("Slope").keyword("Type", "Linear", "Polynomial", "Logistic", "Logit", "Normal", "Sine");
        return Parametric.iaus(
                Parametric.Form.valueOf(type.toUpperCase(Locale.ROOT)),
                0,
                1,
                curve.number("Slope"),
                curve.number("Exponent"),
                curve.number("XShift"),
                curve.number("YShift"));
    }

    Consideration convert() {
        XmlElement axis = element.member("Input");
        KnowledgeRecord record = KnowledgeRecord.of(axis);
        Input input = record == null ? inputs.zero() : inputs.of(record);
        file.addSize(BYTES_OF_A_CONSIDERATION + input.name().length());
        if (axis == null || record == null) {
            warn("it has no input, so it reads " + Names.quoted(input.name()) + ", which is 0");
        } else if (record.isEnumeration()) {
            return new Consideration(
                    name, new InputExpression(input.name()), new Curve(table(axis, inputs.options(record))));
        }
        return onNumber(input);
    }

    private Table table(XmlElement axis, EnumOptions options) {
        // Curvature's simulation reads the axis, not the value's ControllingParameter, which can be an older one.
        boolean scoreOnMatch = axis.items("Parameters").stream()
                .findFirst()
                .filter(first -> first.has("ScoreOnMatch"))
                .map(first -> first.flag("ScoreOnMatch"))
                .orElse(true);
        String key = parameters.isEmpty() ? null : options.of(parameters.get(0).member("Key"));
        if (key == null) {
            warn("its key is not one of the enumeration's values, so no option matches");
        } else if (options.standsForSeveral(key)) {
            warn("it also matches the values that differ from " + Names.quoted(key)
                    + " only in letter case or outer spaces");
        }
        List<Table.Entry> entries = new ArrayList<>();
        for (String option : options.all()) {
            file.addSize(option.length() + "\"\": 0, ".length());
            entries.add(new Table.Entry(option, scoreAt(option.equals(key) == scoreOnMatch ? 1 : 0)));
        }
        return new Table(entries);
    }

    private Consideration onNumber(Input input) {
        InputExpression expression = new InputExpression(input.name());
        if (parameters.stream().anyMatch(parameter -> parameter.has("Key"))) {
            // Left from when the record was an enumeration; Curvature then clamps to 0..1 and never wraps.
            return new Consideration(name, expression, over(0, 1));
        }
        boolean isRange = parameters.size() == 2;
        double from = isRange ? parameter(0) : 0;
        double to = isRange ? parameter(1) : parameters.size() == 1 ? parameter(0) : 1;
        String range = "from " + Rounding.brief(from) + " to " + Rounding.brief(to);
        if (from == to) {
            // Curvature guards against a ceiling of 0, but divides by the width of a range and scores the NaN as 0.
            double score = isRange ? 0 : scoreAt(0);
            warn("its range " + range + " is empty, so it always scores " + Rounding.brief(score));
            return new Consideration(
                    name, expression, new Curve(new Points(List.of(new Points.Point(from, score)), false)));
        }
        if (element.flag("WrapInput")) {
            double period = Math.abs(to - from);
            if (isRange || to < 0) {
                warn("a wrap " + range + " has no equal, so the value wraps from 0 to " + Rounding.brief(period)
                        + " and the curve spans that");
            } else if (input.min() < 0) {
                warn("it wraps a value that can be negative; below 0 it now starts again from " + Rounding.brief(period)
                        + ", where Curvature runs off the curve's left end");
            }
            return new Consideration(name, expression.withPeriod(period), over(0, period));
        }
        if (from > to) {
            warn("its range " + range + " is reversed, so it is a step at " + Rounding.brief(from)
                    + " between the two ends of its curve");
            return new Consideration(
                    name, expression, new Curve(Parametric.of(CurveType.STEP, from), scoreAt(0), scoreAt(1)));
        }
        return new Consideration(name, expression, over(from, to));
    }

    private double parameter(int index) {
        return parameters.get(index).require("Value").single("Value");
    }

    private Curve over(double from, double to) {
        return new Curve(response.withValue(0, from).withValue(1, to));
    }

    private double scoreAt(double progress) {
        return new Curve(response).score(progress);
    }

    private void warn(String message) {
        file.warn(place, message);
    }
}
