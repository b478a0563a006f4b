package dev.ponder.editor.live;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Chooses which frames of a track to drop when the history is over its memory budget. */
final class TrackDownsampling {
    private TrackDownsampling() {}

    /**
     * Returns the indexes of at least one frame. Older frames without events go first, then those with minor events.
     * Switches and failures go only if the track is nearly all of those, and then the oldest do.
     */
    static BitSet framesToDrop(List<StoredFrame> frames) {
        int older = frames.size() * 3 / 4;
        int[] ordinary = IntStream.range(1, older)
                .filter(i -> !frames.get(i).isKeyFrameAfter(frames.get(i - 1)))
                .toArray();
        int[] plain = Arrays.stream(ordinary)
                .filter(i -> frames.get(i).events().isEmpty())
                .toArray();
        for (int[] candidates : List.of(plain, ordinary)) {
            if (candidates.length > older / 8) {
                return everyOtherWhereDense(frames, candidates);
            }
        }
        BitSet oldest = new BitSet();
        oldest.set(0, Math.max(1, frames.size() / 8));
        return oldest;
    }

    /** Skips the parts that are already sparse, so that repeated downsampling does not empty the oldest part. */
    private static BitSet everyOtherWhereDense(List<StoredFrame> frames, int[] candidates) {
        IntToDoubleFunction gap =
                i -> frames.get(i + 1).time() - frames.get(i - 1).time();
        double median = Arrays.stream(candidates).mapToDouble(gap).sorted().toArray()[candidates.length / 2];
        BitSet framesToDrop = new BitSet();
        for (int i : candidates) {
            if (!framesToDrop.get(i - 1) && gap.applyAsDouble(i) <= 1.25 * median) {
                framesToDrop.set(i);
            }
        }
        return framesToDrop;
    }
}
