package dev.ponder.editor.analysis;

import dev.ponder.editor.live.StoredFrame;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Caches a value for each frame of the latest request, since unpacking a frame is costly. Not thread-safe. */
public final class FrameCache<V> {
    private Map<StoredFrame, V> cached = new HashMap<>();
    private @Nullable Object cachedKey;

    /** Returns a value for each frame. The key is all else that the values depend on: a new key clears the cache. */
    public List<V> over(List<StoredFrame> frames, Object key, Function<StoredFrame, V> compute) {
        Map<StoredFrame, V> earlier = key.equals(cachedKey) ? cached : new HashMap<>();
        Map<StoredFrame, V> kept = new HashMap<>();
        frames.forEach(frame -> kept.put(frame, earlier.computeIfAbsent(frame, compute)));
        cached = kept;
        cachedKey = key;
        return frames.stream().map(kept::get).toList();
    }
}
