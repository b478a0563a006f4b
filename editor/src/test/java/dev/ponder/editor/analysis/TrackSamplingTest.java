package dev.ponder.editor.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.editor.live.AgentTrack;
import dev.ponder.editor.live.StoredFrame;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Which frames of a track are picked for a chart. */
class TrackSamplingTest {
    private static final AgentTrack TRACK = Histories.track(
            IntStream.range(0, 3000).mapToObj(i -> "'time': " + i / 60.0).toArray(String[]::new));

    @Property(tries = 50, seed = "5")
    void aRangeThatScrollsByAFramePicksNearlyTheSameFrames(@ForAll long seed) {
        Random random = new Random(seed);
        double from = random.nextDouble(0, 10);
        double to = from + random.nextDouble(20, 39);
        int most = random.nextInt(50, 800);
        List<StoredFrame> sample = TrackSampling.of(TRACK, from, to, most);
        assertThat(sample)
                .hasSizeBetween(most / 2, most + 3)
                .isSortedAccordingTo(Comparator.comparingDouble(StoredFrame::time));
        assertThat(sample.get(0).time()).isLessThanOrEqualTo(from);
        assertThat(sample.get(sample.size() - 1).time()).isGreaterThanOrEqualTo(to);

        FrameCache<Double> cache = new FrameCache<>();
        cache.over(sample, "design", StoredFrame::time);
        List<StoredFrame> later = TrackSampling.of(TRACK, from + 1 / 60.0, to + 1 / 60.0, most);
        List<Double> answers = cache.over(later, "design", stored -> -1.0);
        assertThat(answers).filteredOn(answer -> answer < 0).hasSizeLessThanOrEqualTo(3);
        assertThat(cache.over(later, "edited", stored -> -2.0)).containsOnly(-2.0);
    }

    @Test
    void whereThereIsRoomEveryFrameIsTaken() {
        assertThat(TrackSampling.of(TRACK, -5, 2, 1000))
                .isEqualTo(TRACK.frames().subList(0, 122));
        assertThat(TrackSampling.of(AgentTrack.EMPTY, 0, 60, 1000)).isEmpty();
    }
}
