package dev.ponder.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ponder.Examples;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.program.CurveType;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected scores were worked out from the formulas, outside Ponder. */
class CurveTest {
    private static final String HILL = "'type': 'points', 'points': [[0, 0], [1, 0.2], [3, 1], [4, 0.5]]";

    private static Curve curve(String keys) {
        Design design = Examples.design("'considerations': [{'input': 'x', 'curve': {" + keys + "}}]");
        return ((Consideration) design.shared().get(0)).curve();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'type': 'linear', 'from': 10, 'to': 30                          | 15        | 0.25
            'type': 'linear', 'from': 30, 'to': 10                          | 15        | 0.75
            'type': 'linear', 'from': 10, 'to': 30                          | 31        | 1
            'type': 'linear', 'from': 30, 'to': 10                          | Infinity  | 0
            'type': 'linear', 'from': 0, 'to': 4, 'low': 0.2, 'high': 0.6   | 1         | 0.3
            'type': 'linear', 'from': 0, 'to': 4, 'low': 1, 'high': 0       | 1         | 0.75
            'type': 'linear', 'from': 0, 'to': 4, 'low': 0.2                | -9        | 0.2
            'type': 'linear', 'from': 0, 'to': 4, 'low': 0.2                | NaN       | 0
            'type': 'power', 'from': 0, 'to': 10, 'exponent': 3             | 5         | 0.125
            'type': 'power', 'from': 10, 'to': 0, 'exponent': 0.5           | 7.5       | 0.5
            'type': 'power', 'from': 0, 'to': 10, 'exponent': 2             | -5        | 0
            'type': 'logistic', 'midpoint': 8, 'steepness': 0.5             | 8         | 0.5
            'type': 'logistic', 'midpoint': 8, 'steepness': 0.5             | 10        | 0.731058578630
            'type': 'logistic', 'midpoint': 8, 'steepness': -0.5            | 6         | 0.731058578630
            'type': 'logistic', 'midpoint': 8, 'steepness': 0.5             | Infinity  | 1
            'type': 'logistic', 'midpoint': 8, 'steepness': 0.5             | -Infinity | 0
            'type': 'gaussian', 'mean': 5, 'sigma': 3                       | 8         | 0.606530659713
            'type': 'gaussian', 'mean': 5, 'sigma': 3                       | -1        | 0.135335283237
            'type': 'gaussian', 'mean': 5, 'sigma': 1e-200                  | 5         | 1
            'type': 'gaussian', 'mean': 5, 'sigma': 3, 'low': 0.1           | Infinity  | 0.1
            'type': 'step', 'threshold': 0.7                                | 0.699999988 | 1
            'type': 'step', 'threshold': 0.7                                | 0.6999999 | 0
            'type': 'step', 'threshold': -1000                              | -1000.00009 | 1
            'type': 'step', 'threshold': 0                                  | -2e-9     | 0
            'type': 'decay', 'halfLife': 4                                  | 8         | 0.25
            'type': 'decay', 'from': 10, 'halfLife': 4                      | 12        | 0.707106781187
            'type': 'decay', 'from': 10, 'halfLife': 4                      | 3         | 1
            'type': 'decay', 'halfLife': 4                                  | Infinity  | 0
            'type': 'points', 'points': [[2, 0.4]], 'smooth': true          | 9         | 0.4
            """)
    void scores(String keys, double x, double score) {
        assertThat(curve(keys).score(x)).isCloseTo(score, within(1e-11));
    }

    @ParameterizedTest
    @CsvSource({
        "-Infinity, 0, 0",
        "0.5, 0.1, 0.067857142857",
        "1, 0.2, 0.2",
        "2, 0.6, 0.664285714286",
        "3.25, 0.875, 0.921875",
        "Infinity, 0.5, 0.5"
    })
    void pointsAreJoinedStraightOrSmoothly(double x, double straight, double smooth) {
        assertThat(curve(HILL).score(x)).isCloseTo(straight, within(1e-11));
        assertThat(curve(HILL + ", 'smooth': true").score(x)).isCloseTo(smooth, within(1e-11));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'linear', 'slope': -0.5, 'xShift': 0.25, 'yShift': 0.9                 | 75   | 0.65
            'linear', 'slope': 0.5                                                 | 900  | 0.5
            'polynomial', 'exponent': 2, 'xShift': 1                               | 25   | 0.5625
            'polynomial', 'exponent': 0.5, 'xShift': 1, 'yShift': 0.5              | 25   | 0
            'logistic'                                                             | 75   | 0.924141819979
            'logistic', 'slope': 0.8, 'exponent': 2, 'xShift': 0.1, 'yShift': 0.1  | 75   | 0.862059301458
            'logit'                                                                | 75   | 0.719722457734
            'logit'                                                                | 100  | 0
            'logit', 'low': 0.3                                                    | 100  | 0.3
            'normal'                                                               | 75   | 0.153354966845
            'sine'                                                                 | 12.5 | 0.853553390593
            """)
    void iausScores(String shape, double x, double score) {
        assertThat(curve("'type': 'iaus', 'from': 0, 'to': 100, 'shape': " + shape)
                        .score(x))
                .isCloseTo(score, within(1e-11));
    }

    @Test
    void aTableFollowsItsInputsOptionsAndScoresTheRestZero() {
        Table table = (Table)
                curve("'type': 'table', 'values': {'SNOW': 0.9, 'rain': 0.4}").shape();
        assertThat(DoubleStream.of(0, 1, 2).map(new Curve(table.over(List.of("sun", "rain", "snow")))::score))
                .containsExactly(0.0, 0.4, 0.9);
    }

    @Property(tries = 200, seed = "3")
    void aSmoothCurveNeverOvershoots(@ForAll long seed) {
        Random random = new Random(seed);
        List<Points.Point> points = DoubleStream.iterate(0, x -> x + Math.pow(10, random.nextDouble(-2, 2)))
                .limit(6)
                .mapToObj(x -> new Points.Point(x, random.nextInt(11) / 10.0))
                .toList();
        for (int i = 1; i < points.size(); i++) {
            Points.Point left = points.get(i - 1);
            Points.Point right = points.get(i);
            assertThat(new Curve(new Points(points, true)).score(random.nextDouble(left.x(), right.x())))
                    .isBetween(Math.min(left.y(), right.y()) - 1e-12, Math.max(left.y(), right.y()) + 1e-12);
        }
    }

    @Property(seed = "4")
    void anyNumbersAtAllScoreWithinRange(@ForAll CurveType type, @ForAll long seed, @ForAll long bits) {
        Shape shape = Shape.example(type) instanceof Parametric example
                ? new Parametric(
                        type,
                        example.form(),
                        new Random(seed)
                                .longs(example.values().size())
                                .mapToObj(Double::longBitsToDouble)
                                .toList())
                : Shape.example(type);
        assertThat(new Curve(shape, 0.9, 0.1).score(Double.longBitsToDouble(bits)))
                .isBetween(0.0, 1.0);
    }
}
