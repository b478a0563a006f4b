package dev.ponder.samples.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks the range, width and occlusion of a view cone. */
class ViewConeTest {
    private static final Box MIDDLE = Box.at(4, 4, 1, 2);
    private static final Box ROOM = Box.at(0, 0, 10, 10);
    private static final Floor WITH_SHELF = new Floor(ROOM, List.of(MIDDLE), List.of());
    private static final Floor WITH_DESK = new Floor(ROOM, List.of(), List.of(MIDDLE));
    private static final ViewCone SIGHT = new ViewCone(6, 90);
    private static final Vec EYE = new Vec(2, 5);
    private static final Vec EAST = new Vec(1, 0);

    @ParameterizedTest
    @CsvSource({"3.5, 5, true", "7, 5, false", "7, 6, false", "6, 8, true"})
    void aShelfHidesOnlyWhatIsBehindIt(double x, double y, boolean seen) {
        assertThat(SIGHT.sees(WITH_SHELF, EYE, EAST, new Vec(x, y))).isEqualTo(seen);
    }

    @ParameterizedTest
    @CsvSource({"7, 5, true", "8.1, 5, false", "1, 5, false", "4, 6.9, true", "4, 7.1, false"})
    void overADeskTheConeAloneDecides(double x, double y, boolean seen) {
        assertThat(SIGHT.sees(WITH_DESK, EYE, EAST, new Vec(x, y))).isEqualTo(seen);
    }

    @Test
    void theDrawnConeEndsAtTheShelfAndReachesPastIt() {
        List<Vec> outline = SIGHT.outline(WITH_SHELF, EYE, EAST);
        assertThat(outline.get(outline.size() / 2).distance(new Vec(4, 5))).isCloseTo(0, within(1e-9));
        assertThat(outline.get(1).distance(EYE)).isCloseTo(6, within(1e-9));
    }
}
