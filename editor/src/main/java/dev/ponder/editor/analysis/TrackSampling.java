package dev.ponder.editor.analysis;

import dev.ponder.editor.live.AgentTrack;
import dev.ponder.editor.live.StoredFrame;
import java.util.List;
import java.util.stream.IntStream;

/** Picks as many frames of a track as a chart can show. */
public final class TrackSampling {
    private TrackSampling() {}

    /**
     * Returns from half of {@code count} frames to about {@code count}, evenly spread over a time range and including both
     * ends. They lie on a fixed time grid, so a range that scrolls picks the same frames again and caches stay valid.
     */
    public static List<StoredFrame> of(AgentTrack track, double from, double to, int count) {
        List<StoredFrame> frames = track.frames();
        if (frames.isEmpty()) {
            return List.of();
        }
        int first = track.indexAt(from);
        int last = Math.min(frames.size() - 1, track.indexAt(to) + 1);
        double step = Math.scalb(2.0, Math.getExponent(Math.max(1e-6, (to - from) / count)));
        double start = Math.ceil(from / step);
        IntStream grid =
                IntStream.rangeClosed(0, count).map(tick -> Math.min(last, track.indexAt((start + tick) * step)));
        return IntStream.concat(IntStream.of(first, last), grid)
                .sorted()
                .distinct()
                .mapToObj(frames::get)
                .toList();
    }
}
