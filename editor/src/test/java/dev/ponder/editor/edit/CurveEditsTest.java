package dev.ponder.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.RandomDesigns;
import dev.ponder.curve.Curve;
import dev.ponder.curve.Parametric;
import dev.ponder.curve.Shape;
import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpression;
import dev.ponder.program.CurveType;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests creating, rescaling and converting response curves. */
class CurveEditsTest {
    private static final Set<CurveType> NUMERIC = EnumSet.complementOf(EnumSet.of(CurveType.TABLE));

    private static double meanGap(Curve one, Curve other, PlotRange axis) {
        return IntStream.rangeClosed(0, 100)
                .mapToDouble(i -> axis.at(i / 100.0))
                .map(x -> Math.abs(one.score(x) - other.score(x)))
                .average()
                .orElseThrow();
    }

    @Property(tries = 10, seed = "8")
    void aChangeOfTypeKeepsARampRoughlyInPlace(@ForAll long seed) {
        Random random = new Random(seed);
        double length = Math.pow(10, random.nextInt(-3, 6));
        double min = length * random.nextInt(-2, 3);
        PlotRange axis = new PlotRange(min, min + length, "");
        double middle = random.nextDouble(0.25, 0.75);
        double reach = random.nextBoolean() ? 0.15 : -0.15;
        for (Shape shape : List.of(
                Parametric.of(CurveType.LINEAR, middle - reach, middle + reach),
                Parametric.of(CurveType.LOGISTIC, middle, 3 / reach),
                Parametric.of(CurveType.STEP, middle))) {
            Curve ramp = CurveEdits.stretched(new Curve(shape), axis);
            for (CurveType type : NUMERIC) {
                Curve converted = CurveEdits.converted(ramp, type, axis);
                assertThat(converted.shape().type()).isEqualTo(type);
                // A bell has to come down again somewhere.
                assertThat(meanGap(ramp, converted, axis))
                        .as("%s as %s", ramp, converted)
                        .isLessThan(type == CurveType.GAUSSIAN ? 0.25 : 0.1);
            }
        }
    }

    @Test
    void pointsFollowABellClosely() {
        PlotRange axis = new PlotRange(0, 100, "");
        Curve bell = new Curve(Parametric.of(CurveType.GAUSSIAN, 30, 10));
        assertThat(meanGap(bell, CurveEdits.converted(bell, CurveType.POINTS, axis), axis))
                .isLessThan(0.03);
    }

    @ParameterizedTest
    @CsvSource({"0, 1e-300", "-1.7e308, 1.7e308", "1e15, 1e15", "1e9, 1.000000001e9"})
    void aChangeOfTypeWorksOverAnyRange(double min, double max) {
        PlotRange axis = new PlotRange(min, max, "");
        for (CurveType type : NUMERIC) {
            Curve converted = CurveEdits.converted(
                    new Curve(Parametric.of(CurveType.LINEAR, axis.min(), axis.max())), type, axis);
            assertThat(converted.shape().type()).isEqualTo(type);
            assertThat(converted.mistakes()).isEmpty();
        }
    }

    @Property(tries = 20, seed = "9")
    void aNewConsiderationOfAnyInputWorksAtOnce(@ForAll long seed) {
        EditResult goal = NewEntries.addGoal(RandomDesigns.design(seed));
        for (Input input : goal.design().inputs()) {
            assertThat(Examples.problems(NewEntries.addConsideration(
                                    goal.design(), goal.place().child(0), input)
                            .design()))
                    .isEmpty();
        }
    }

    @Test
    void anotherInputStretchesTheCurveOverItsRange() {
        Catalog catalog = new Catalog(
                Examples.design(
                        "'inputs': [{'name': 'noise', 'type': 'number'}, {'name': 'heat', 'type': 'number', 'min': -20, 'max': 60}]"));
        Consideration before = new Consideration(
                "", new InputExpression("noise"), new Curve(Parametric.of(CurveType.GAUSSIAN, 0.5, 0.1)));
        assertThat(InputExpressionEdits.withExpression(before, new InputExpression("heat"), catalog))
                .isEqualTo(new Consideration(
                        "", new InputExpression("heat"), new Curve(Parametric.of(CurveType.GAUSSIAN, 20, 8))));
    }
}
