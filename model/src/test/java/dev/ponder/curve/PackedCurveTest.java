package dev.ponder.curve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.Set;
import java.util.stream.DoubleStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PackedCurveTest {
    private static final double[] EDGES = {0, -0.0, 1, -1, Double.MAX_VALUE, -Double.MAX_VALUE, Double.MIN_VALUE};

    @Property(tries = 3000, seed = "8")
    void aSoundCurveScoresTheSameToTheLastBit(@ForAll ShapeType type, @ForAll long seed) {
        Random random = new Random(seed);
        Curve curve = new Curve(
                type.example()
                        .withParameters(DoubleStream.generate(() -> number(random))
                                .limit(6)
                                .toArray()),
                level(random),
                level(random));
        long[] cells = new long[3 + PackedCurve.LENGTH];
        Assume.that(curve.mistakes().isEmpty());
        boolean packed = PackedCurve.write(curve, cells, 3);
        assertThat(packed)
                .isEqualTo(!Set.of(ShapeType.POINTS, ShapeType.TABLE, ShapeType.IAUS)
                        .contains(type));
        if (packed) {
            for (double x : new double[] {
                number(random), number(random), Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY
            }) {
                assertThat(PackedCurve.score(cells, 3, x))
                        .as("%s at %s", curve, x)
                        .isEqualTo(curve.score(x));
            }
        }
    }

    private static double number(Random random) {
        return random.nextInt(3) == 0 ? EDGES[random.nextInt(EDGES.length)] : random.nextDouble(-5, 20);
    }

    private static double level(Random random) {
        return random.nextBoolean() ? random.nextInt(2) : random.nextDouble();
    }
}
