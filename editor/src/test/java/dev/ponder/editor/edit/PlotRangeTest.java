package dev.ponder.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.curve.Curve;
import dev.ponder.curve.Parametric;
import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.program.CurveType;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the range that a curve is plotted over. */
class PlotRangeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            "'input': 'heat'"                                        | -20 |  60 | C
            "'input': 'heat', 'period': 24"                          |   0 |  24 | C
            "'input': 'here', 'measure': 'x'"                        | -30 |  40 | m
            "'input': 'here', 'measure': 'y'"                        | -30 |  40 | m
            "'input': 'wind', 'measure': 'z'"                        |  -1 |   1 | ""
            "'input': 'here', 'measure': 'length'"                   |   0 |  58 | m
            "'input': 'here', 'measure': 'distance', 'to': 'there'"  |   0 | 185 | m
            "'input': 'here', 'measure': 'distance', 'to': [0, 10]"  |   0 |  58 | m
            "'input': 'here', 'measure': 'angle', 'to': 'there'"     |   0 | 180 | °
            "'input': 'missing'"                                     |   0 |   1 | ""
            """)
    void itSpansTheValuesOfAnInputExpression(String expression, double min, double max, String unit) {
        Design design = Examples.design("""
                'inputs': [{'name': 'heat', 'type': 'number', 'min': -20, 'max': 60, 'unit': 'C'},
                           {'name': 'here', 'type': 'vector', 'size': 2, 'min': -30, 'max': 40, 'unit': 'm'},
                           {'name': 'there', 'type': 'vector', 'size': 2, 'max': 100},
                           {'name': 'wind', 'type': 'vector', 'min': -1}],
                'considerations': [{%s}]
                """.formatted(expression));
        assertThat(PlotRange.of(((Consideration) design.shared().get(0)).expression(), new Catalog(design)))
                .isEqualTo(new PlotRange(min, max, unit));
    }

    @Test
    void itIsFiniteAndNeverEmptyWhateverItIsGiven() {
        double[] numbers = {
            0,
            -0.0,
            1,
            Double.MIN_VALUE,
            1e300,
            Double.MAX_VALUE,
            -Double.MAX_VALUE,
            Double.NaN,
            Double.POSITIVE_INFINITY,
            Double.NEGATIVE_INFINITY
        };
        for (double one : numbers) {
            for (double other : numbers) {
                PlotRange axis = new PlotRange(one, other, "");
                for (PlotRange made : List.of(
                        axis,
                        axis.including(other),
                        axis.zoomed(axis.at(0.5), 1e-20),
                        axis.zoomed(axis.at(0.5), 1e20))) {
                    assertThat(made.length()).isFinite().isPositive();
                    assertThat(made.step()).isFinite().isPositive();
                }
            }
        }
    }

    @Test
    void itWidensToShowEveryHandle() {
        PlotRange wide =
                CurveHandles.widened(new Curve(Parametric.of(CurveType.LINEAR, -5, 3)), new PlotRange(0, 1, ""));
        assertThat(wide.min()).isBetween(-6.0, -5.0);
        assertThat(wide.max()).isBetween(3.0, 4.0);
    }

    @ParameterizedTest
    @CsvSource({"1, 0.30000000000000004, 0.3", "100, 41.7, 42", "5000, 1234, 1250", "0.002, 0.000733, 0.00074"})
    void draggedValuesAreRoundedToSuitIt(double max, double dragged, double rounded) {
        assertThat(new PlotRange(0, max, "").snap(dragged)).isEqualTo(rounded);
    }
}
