package dev.ponder.editor.view.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MapRegionsTest {
    @Test
    void aRingIsNamedWithinItselfAndEachPieceOfASplitRegionIsNamed() {
        IntBinaryOperator rings = (x, y) -> (int) Math.min(2, Math.hypot(x - 300, y - 300) / 130) % 2;
        List<MapRegions.Label> labels = new MapRegions(600, 600, rings).labels(winner -> 60);
        assertThat(labels).extracting(MapRegions.Label::winner).containsExactlyInAnyOrder(0, 0, 1);
        assertThat(labels)
                .allSatisfy(label -> assertThat(IntStream.of(-30, 0, 30)
                                .map(aside -> rings.applyAsInt((int) label.x() + aside, (int) label.y())))
                        .containsOnly(label.winner()));
    }

    @Test
    void aThinRegionGetsAVerticalLabelAndAThinnerOneACallout() {
        assertThat(new MapRegions(300, 300, (x, y) -> x < 24 ? 0 : x < 30 ? 1 : 2)
                        .labels(winner -> 60).stream().map(label -> label.winner() + " " + label.orientation()))
                .containsExactly("2 HORIZONTAL", "0 VERTICAL", "1 CALLOUT");
    }
}
