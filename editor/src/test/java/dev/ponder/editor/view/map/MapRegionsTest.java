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
        List<MapRegions.Spot> spots = new MapRegions(600, 600, rings).spots(winner -> 60);
        assertThat(spots).extracting(MapRegions.Spot::winner).containsExactlyInAnyOrder(0, 0, 1);
        assertThat(spots)
                .allSatisfy(spot -> assertThat(IntStream.of(-30, 0, 30)
                                .map(aside -> rings.applyAsInt((int) spot.x() + aside, (int) spot.y())))
                        .containsOnly(spot.winner()));
    }

    @Test
    void aThinRegionIsNamedUprightAndAThinnerOneByATag() {
        assertThat(new MapRegions(300, 300, (x, y) -> x < 24 ? 0 : x < 30 ? 1 : 2)
                        .spots(winner -> 60).stream().map(spot -> spot.winner() + " " + spot.fit()))
                .containsExactly("2 LEVEL", "0 UPRIGHT", "1 NEITHER");
    }
}
