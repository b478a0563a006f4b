package dev.ponder.editor.live;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Chooses the moments that a track can best do without. */
final class TrackDownsampling {
    private TrackDownsampling() {}

    /**
     * Returns the positions of at least one. Older frames in which nothing happened go first, then those with lesser
     * events. Only a track that is nearly all switches and failures loses any, and then its oldest.
     */
    static BitSet spare(List<StoredFrame> frames) {
        int older = frames.size() * 3 / 4;
        int[] ordinary = IntStream.range(1, older)
                .filter(i -> !frames.get(i).isTurningPointAfter(frames.get(i - 1)))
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

    /** Leaves alone what is sparse already, so that thinning again and again does not empty the far end. */
    private static BitSet everyOtherWhereDense(List<StoredFrame> frames, int[] candidates) {
        IntToDoubleFunction hole =
                i -> frames.get(i + 1).time() - frames.get(i - 1).time();
        double median = Arrays.stream(candidates).mapToDouble(hole).sorted().toArray()[candidates.length / 2];
        BitSet spare = new BitSet();
        for (int i : candidates) {
            if (!spare.get(i - 1) && hole.applyAsDouble(i) <= 1.25 * median) {
                spare.set(i);
            }
        }
        return spare;
    }
}
