package dev.ponder.former.plan;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.design.Measure;
import dev.ponder.design.Reading;
import dev.ponder.design.Section;
import dev.ponder.former.score.Facts;
import dev.ponder.former.score.Probe;
import dev.ponder.former.score.Scorer;
import dev.ponder.program.Comparison;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One value that conditions speak of: an input, a measure of inputs, or whether a vector equals a given one. */
final class Quantity {
    final int id;
    /** The positions of the inputs that it is worked out from. */
    final int[] inputs;
    /** Whether it is an input itself. */
    final boolean plain;

    final boolean needsTarget;
    private final List<Probe> probes;
    private final List<Interval> equalTo;

    /** With a vector to compare, the quantity is 1 where the input equals it and 0 where not. */
    Quantity(int id, Reading reading, Value.@Nullable Vector compared, Scorer scorer) {
        this.id = id;
        Catalog catalog = scorer.catalog();
        inputs = reading.inputs().stream()
                .mapToInt(name -> catalog.indexOf(Section.INPUT, name))
                .distinct()
                .toArray();
        plain = reading.measure() == null && reading.period() == null && compared == null;
        needsTarget = reading.inputs().stream().anyMatch(Input::belongsToTarget);
        equalTo = compared == null
                ? List.of()
                : compared.components().stream()
                        .map(component -> Interval.of(Comparison.EQUAL, component))
                        .toList();
        Stream<Reading> readings = compared == null
                ? Stream.of(reading)
                : Stream.of(Measure.X, Measure.Y, Measure.Z)
                        .limit(equalTo.size())
                        .map(reading::withMeasure);
        probes = readings.map(each -> new Probe(each, catalog, scorer.layout())).toList();
    }

    /** Returns something that is equal for two readings of one quantity. */
    static Object keyOf(Reading reading, Value.@Nullable Vector compared) {
        Function<@Nullable Value, Object> point = value ->
                value instanceof Value.Word word ? Names.key(word.text()) : requireNonNullElse(value, Value.UNKNOWN);
        List<Object> ends = List.of(Names.key(reading.input()), point.apply(reading.to()));
        return Arrays.asList(
                reading.measure() == Measure.DISTANCE ? Set.copyOf(ends) : ends,
                reading.measure(),
                point.apply(reading.from()),
                reading.period(),
                compared);
    }

    double read(Facts own, @Nullable Facts target) {
        if (equalTo.isEmpty()) {
            return probes.get(0).read(own, target);
        }
        double equal = 1;
        for (int i = 0; i < equalTo.size(); i++) {
            double component = probes.get(i).read(own, target);
            equal *= Double.isNaN(component) ? Double.NaN : equalTo.get(i).contains(component) ? 1 : 0;
        }
        return equal;
    }

    boolean isWholeVector() {
        return !equalTo.isEmpty();
    }

    boolean readsAny(BitSet changed) {
        for (int input : inputs) {
            if (changed.get(input)) {
                return true;
            }
        }
        return false;
    }
}
