package dev.ponder.editor.view.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScoreScaleTest {
    @Test
    void oneLargeScoreLeavesTheOthersMostOfTheHeight() {
        ScoreScale scale = ScoreScale.of(Stream.of(new double[] {0.6, 0.4, 0.1}, new double[] {31, 0.5, 0.1}), 31, 35);

        assertThat(scale.share(1)).isEqualTo(0.6);
        assertThat(scale.share(31)).isBetween(0.95, 1.0);
    }

    @Test
    void scoresThatAreAllLargeKeepAnEvenScale() {
        ScoreScale scale = ScoreScale.of(Stream.of(new double[] {500, 600}, new double[] {2000, 500}), 2000, 2000);

        assertThat(scale.share(500)).isEqualTo(0.25);
    }
}
