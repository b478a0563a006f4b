package dev.ponder.editor.view.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.editor.edit.PlotRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViewportTest {
    private static Viewport.Extent upTo(int seconds) {
        return new Viewport.Extent(0, seconds);
    }

    private static PlotRange range(double from, double to) {
        return new PlotRange(from, to, "s");
    }

    @Test
    void itFollowsTheGameUntilItIsFixed() {
        assertThat(Viewport.LAST_MINUTE.range(upTo(200))).isEqualTo(range(140, 200));
        assertThat(Viewport.LAST_MINUTE.fixed(upTo(100)).range(upTo(200))).isEqualTo(range(40, 100));
    }

    @Test
    void theWholeOfOneTrackIsTheWholeOfALongerOne() {
        assertThat(Viewport.WHOLE.fixed(upTo(100)).range(upTo(200))).isEqualTo(range(0, 200));
    }

    @Test
    void zoomingKeepsTheTimeUnderTheMouseAndEndsAtTheWholeTrack() {
        Viewport.Extent track = upTo(200);
        Viewport closer = Viewport.WHOLE.zoomed(track, 50, 0.5, Viewport.WHOLE);
        assertThat(closer.range(track)).isEqualTo(range(25, 125));
        assertThat(closer.zoomed(track, 30, 9, Viewport.WHOLE)).isEqualTo(Viewport.WHOLE);
        assertThat(Viewport.LAST_MINUTE
                        .zoomed(track, 190, 9, Viewport.LAST_MINUTE)
                        .range(track))
                .isEqualTo(range(0, 200));
    }

    @Test
    void itMovesOnlyForAFrameOutOfViewAndNeverOffTheTrack() {
        Viewport.Extent track = upTo(200);
        Viewport view = new Viewport(20, 100);
        assertThat(view.showing(track, 80)).isEqualTo(view);
        assertThat(view.showing(track, 101).range(track)).isEqualTo(range(91, 111));
        assertThat(view.showing(track, 1).range(track)).isEqualTo(range(0, 20));
        assertThat(view.moved(track, 999).range(track)).isEqualTo(range(180, 200));
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 0:00", "59.996, 2, 1:00.00", "65.05, 2, 1:05.05", "3725, 0, 1:02:05", "-1.5, 1, −0:01.5"})
    void timesReadAsAClock(double seconds, int decimals, String text) {
        assertThat(TimeFormat.time(seconds, decimals)).isEqualTo(text);
    }
}
