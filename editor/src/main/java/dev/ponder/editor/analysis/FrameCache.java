package dev.ponder.editor.analysis;

import dev.ponder.editor.live.StoredFrame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Remembers what was worked out for the moments last asked about, since unpacking a frame is the costly part. It serves one thread at a time. */
public final class FrameCache<V> {
    private Map<StoredFrame, V> known = new HashMap<>();
    private @Nullable Object knownFor;

    /** Returns an answer for each moment. The terms are all else that the answers depend on; when they change, all is forgotten. */
    public List<V> over(List<StoredFrame> frames, Object terms, Function<StoredFrame, V> work) {
        Map<StoredFrame, V> earlier = terms.equals(knownFor) ? known : new HashMap<>();
        Map<StoredFrame, V> kept = new HashMap<>();
        List<V> answers = new ArrayList<>();
        for (StoredFrame stored : frames) {
            V answer = earlier.computeIfAbsent(stored, work);
            kept.put(stored, answer);
            answers.add(answer);
        }
        known = kept;
        knownFor = terms;
        return answers;
    }
}
