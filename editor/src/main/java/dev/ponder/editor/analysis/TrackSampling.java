package dev.ponder.editor.analysis;

import dev.ponder.editor.live.AgentTrack;
import dev.ponder.editor.live.StoredFrame;
import java.util.List;
import java.util.stream.IntStream;

/** Thins a track out to as many moments as a picture can show. */
public final class TrackSampling {
    private TrackSampling() {}

    /**
     * Returns between half that many moments and about that many, or all if there are fewer, evenly spread over a stretch of time and
     * reaching to both its ends. They lie on a grid that stays put as the stretch moves on, so the same ones are picked again.
     */
    public static List<StoredFrame> of(AgentTrack track, double from, double to, int most) {
        List<StoredFrame> frames = track.frames();
        if (frames.isEmpty()) {
            return List.of();
        }
        int first = track.indexAt(from);
        int last = Math.min(frames.size() - 1, track.indexAt(to) + 1);
        double step = Math.scalb(2.0, Math.getExponent(Math.max(1e-6, (to - from) / most)));
        double start = Math.ceil(from / step);
        return IntStream.concat(
                        IntStream.of(first, last),
                        IntStream.rangeClosed(0, most)
                                .map(tick -> Math.min(last, track.indexAt((start + tick) * step))))
                .sorted()
                .distinct()
                .mapToObj(frames::get)
                .toList();
    }
}
