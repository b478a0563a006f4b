package dev.ponder.editor.edit;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ponder.Examples;
import dev.ponder.curve.Curve;
import dev.ponder.curve.Parametric;
import dev.ponder.curve.Points;
import dev.ponder.curve.Shape;
import dev.ponder.curve.Table;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.InputExpression;
import dev.ponder.file.DesignJson;
import dev.ponder.program.CurveType;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests dragging the handles of each curve type. */
class CurveHandlesTest {
    private static final PlotRange METRES = new PlotRange(0, 100, "m");
    private static final double[] EXTREMES = {
        0,
        Double.MIN_VALUE,
        1e300,
        Double.MAX_VALUE,
        -Double.MAX_VALUE,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY
    };

    static Stream<Curve> curves() {
        return Stream.concat(
                        Stream.concat(CurvePreset.EVERYDAY.stream(), CurvePreset.IAUS.stream())
                                .map(CurvePreset::curve),
                        Stream.of(
                                new Curve(Shape.example(CurveType.POINTS), 0.2, 0.9),
                                new Curve(Shape.example(CurveType.POINTS), 0.5, 0.5),
                                new Curve(
                                        new Table(List.of(new Table.Entry("calm", 0.2), new Table.Entry("wary", 1))))))
                .map(curve -> CurveEdits.stretched(curve, METRES));
    }

    @Property(tries = 60, seed = "7")
    void anyHandleMovedAnywhereGivesAUsableCurveOrNone(@ForAll long seed) {
        Random random = new Random(seed);
        for (Curve start : curves().toList()) {
            Curve curve = start;
            for (int drags = 0; drags < 5; drags++) {
                PlotRange axis = CurveHandles.widened(curve, METRES);
                List<CurveHandle> handles = CurveHandles.of(curve, axis);
                double x = switch (random.nextInt(4)) {
                    case 0 -> EXTREMES[random.nextInt(EXTREMES.length)];
                    case 1 -> handles.get(random.nextInt(handles.size())).x();
                    default -> axis.snap(axis.at(random.nextDouble(-1, 2)));
                };
                curve = requireNonNullElse(
                        handles.get(random.nextInt(handles.size())).movedTo(x, random.nextDouble(-0.5, 1.5)), curve);
                assertThat(curve.mistakes()).isEmpty();
                Design design =
                        Design.EMPTY.withShared(List.of(new Consideration("c", new InputExpression("x"), curve)));
                assertThat(DesignJson.read(Examples.json(DesignJson.text(design))))
                        .isEqualTo(design);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("curves")
    void aHandleThatStaysPutLeavesTheCurveAsItIs(Curve curve) {
        for (CurveHandle handle : CurveHandles.of(curve, METRES)) {
            Curve moved = handle.movedTo(handle.x(), handle.y());
            for (int x = 0; x <= 100; x += 5) {
                assertThat(moved.score(x)).as("%s, at %s", handle.name(), x).isCloseTo(curve.score(x), within(0.02));
            }
        }
    }

    @Test
    void aHandleGoesWhereItIsPut() {
        Curve bell = new Curve(Parametric.of(CurveType.GAUSSIAN, 40, 10));
        assertThat(handle(bell, "Mean").movedTo(60, 0.8))
                .isEqualTo(new Curve(Parametric.of(CurveType.GAUSSIAN, 60, 10), 0, 0.8));
        assertThat(handle(bell, "Sigma").movedTo(65, 0))
                .isEqualTo(new Curve(Parametric.of(CurveType.GAUSSIAN, 40, 25)));
        assertThat(handle(bell, "Sigma").movedTo(40, 0)).isNull();
        assertThat(handle(new Curve(Parametric.of(CurveType.STEP, 50)), "Threshold")
                        .movedTo(20, 1))
                .isEqualTo(new Curve(Parametric.of(CurveType.STEP, 20)));
        assertThat(handle(new Curve(Parametric.of(CurveType.POWER, 0, 100, 1)), "Exponent")
                        .movedTo(0, 0.25))
                .isEqualTo(new Curve(Parametric.of(CurveType.POWER, 0, 100, 2)));
    }

    @Test
    void aPointStopsShortOfItsNeighbours() {
        Curve curve = CurveEdits.stretched(new Curve(Shape.example(CurveType.POINTS)), METRES);
        assertThat(((Points) handle(curve, "Point 2").movedTo(90, 0.5).shape()).points())
                .extracting(Points.Point::x)
                .containsExactly(0.0, 64.0, 65.0, 100.0);
    }

    private static CurveHandle handle(Curve curve, String name) {
        return CurveHandles.of(curve, METRES).stream()
                .filter(handle -> handle.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
