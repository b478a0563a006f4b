package dev.ponder.editor.edit;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Table;
import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Input;
import dev.ponder.design.Measure;
import dev.ponder.design.Reading;
import dev.ponder.program.InputType;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.util.Comparator;
import java.util.List;

/** Readings that suit their input. */
public final class Readings {
    private Readings() {}

    /** Returns the likeliest reading: for a target's vector, the distance to the character's vector of that name. */
    public static Reading of(Input input, Catalog catalog) {
        Reading plain = new Reading(input.name());
        if (input.type() != InputType.VECTOR) {
            return plain;
        }
        Input twin = input.belongsToTarget() ? catalog.input(input.stateName()) : null;
        return twin != null && twin.width() == input.width()
                ? plain.withMeasure(Measure.DISTANCE).withTo(new Value.Word(twin.name()))
                : plain.withMeasure(Measure.LENGTH);
    }

    /** Changes the measure of a vector, adding and dropping {@code to} and {@code from} as it needs. */
    public static Reading measured(Reading reading, Measure measure, Input input, Catalog catalog) {
        Value to = reading.to();
        if (to == null) {
            to = points(input, catalog).stream()
                    .findFirst()
                    .<Value>map(Value.Word::new)
                    .orElse(Value.Vector.of(new double[input.width()]));
        }
        return reading.withMeasure(measure)
                .withTo(measure.needsTo() ? to : null)
                .withFrom(measure == Measure.ANGLE ? reading.from() : null);
    }

    /** Returns the other vectors that this one can be measured against, its namesake first. */
    public static List<String> points(Input input, Catalog catalog) {
        return catalog.design().inputs().stream()
                .filter(other -> other.width() == input.width() && !other.equals(input))
                .sorted(Comparator.comparing(other -> !Names.same(other.stateName(), input.stateName())))
                .map(Input::name)
                .toList();
    }

    /** Points a consideration at other values, with a new curve if the old one was made for another range. */
    public static Consideration reread(Consideration consideration, Reading reading, Catalog catalog) {
        Input input = catalog.input(reading.input());
        Axis axis = Axis.of(reading, catalog);
        Consideration changed = consideration.withReading(reading);
        // An unnamed shared consideration goes by its input's name, and its uses must still find it.
        if (catalog.shared(consideration.label()) == consideration
                && !changed.label().equals(consideration.label())) {
            changed = changed.withName(consideration.label());
        }
        if (input == null || reading.equals(consideration.reading().withPeriod(reading.period()))) {
            return changed;
        }
        Curve curve = consideration.curve();
        Input old = catalog.input(consideration.reading().input());
        boolean wasTable = curve != null && curve.shape() instanceof Table;
        // When the old input does not exist the name is being corrected, and the curve was made for the new one.
        if (old == null && (wasTable ? !input.type().hasRange() : input.type() != InputType.CHOICE)) {
            return changed;
        }
        if (curve == null
                || wasTable
                || !input.type().hasRange()
                || old == null
                || !old.type().hasRange()) {
            return wasTable
                            && old != null
                            && old.tableOptions().equals(input.tableOptions())
                            && !input.type().hasRange()
                    ? changed
                    : changed.withCurve(Curves.starting(input, axis));
        }
        return changed.withCurve(Curves.rescaled(curve, Axis.of(consideration.reading(), catalog), axis));
    }
}
