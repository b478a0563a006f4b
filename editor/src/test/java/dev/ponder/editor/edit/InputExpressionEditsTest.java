package dev.ponder.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ponder.Examples;
import dev.ponder.curve.Curve;
import dev.ponder.curve.Parametric;
import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.program.CurveType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests creating and changing input expressions. */
class InputExpressionEditsTest {
    private static final Design DESIGN = Examples.design("""
            'inputs': [{'name': 'hour', 'type': 'number', 'max': 100}, {'name': 'fear', 'type': 'number'},
                       {'name': 'mood', 'type': 'choice', 'options': ['calm', 'wary']}],
            'tasks': [{'name': 'Hide', 'score': {'of': [{'input': 'mood', 'curve': {'type': 'table', 'values': {'wary': 1}}}]}}]
            """);
    private final Consideration noon =
            new Consideration("", new InputExpression("hour"), new Curve(Parametric.of(CurveType.GAUSSIAN, 12, 2)));

    @Test
    void aPeriodLeavesTheCurveWhereItIs() {
        assertThat(InputExpressionEdits.withExpression(noon, noon.expression().withPeriod(24.0), new Catalog(DESIGN))
                        .curve())
                .isEqualTo(noon.curve());
    }

    @Test
    void anotherInputStretchesTheCurveOverItsRange() {
        assertThat(InputExpressionEdits.withExpression(noon, new InputExpression("fear"), new Catalog(DESIGN))
                        .curve())
                .isEqualTo(new Curve(Parametric.of(CurveType.GAUSSIAN, 0.12, 0.02)));
    }

    @Test
    void anOptionIsUsedOnlyWhereItIsNamed() {
        Place mood = new Place(Section.INPUT, 2);
        assertThat(EntryUsages.ofOption(DESIGN, mood, 0)).isEmpty();
        assertThat(EntryUsages.ofOption(DESIGN, mood, 1)).containsExactly(new Place(Section.TASK, 0).child(0));
    }

    @ParameterizedTest
    @CsvSource({"55, 100", "0, 100", "0, 20"})
    void aRisingLineBecomesARisingLogisticAboutItsMiddle(double from, double to) {
        Curve converted = CurveEdits.converted(
                new Curve(Parametric.of(CurveType.LINEAR, from, to)), CurveType.LOGISTIC, new PlotRange(0, 100, ""));
        assertThat(converted.high()).isEqualTo(1);
        assertThat(((Parametric) converted.shape()).value(1)).isPositive();
        assertThat(((Parametric) converted.shape()).value(0)).isCloseTo((from + to) / 2, within(2.5));
    }
}
