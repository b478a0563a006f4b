package dev.ponder.editor.live;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * One copy of each part that frames have in common. It counts the users of each, so it knows what the parts weigh
 * whichever frames are dropped. Weights are bytes of heap, and err on the high side.
 */
final class FramePartPool {
    private static final int PART_BYTES = 96;
    private static final int TEXT_BYTES = 56;
    private static final int LARGE_ARRAY_BYTES = 1 << 18;

    /** A value that never changes. Only the pool's thread counts its users. */
    static final class Part<T> {
        private final T value;
        private final long bytes;
        private int users;

        private Part(T value, long bytes) {
            this.value = value;
            this.bytes = bytes;
        }

        T value() {
            return value;
        }
    }

    private final Map<Object, Part<?>> parts = new HashMap<>();
    private long bytes;

    /** Returns what a text and a reference to it weigh. */
    static long weigh(@Nullable String text) {
        return text == null ? 0 : TEXT_BYTES + weighArray(text.length(), Character.BYTES);
    }

    /** The collector gives a large array whole regions of the heap, so it may take twice its size. */
    static long weighArray(int length, int bytesEach) {
        long bytes = (long) length * bytesEach;
        return bytes < LARGE_ARRAY_BYTES ? bytes : 2 * bytes;
    }

    static long weigh(List<String> texts) {
        return TEXT_BYTES + texts.stream().mapToLong(FramePartPool::weigh).sum();
    }

    long bytes() {
        return bytes;
    }

    /** Returns the part that equals the value, which the caller must {@link #release} in the end. */
    @SuppressWarnings("unchecked")
    <T> Part<T> share(T value, ToLongFunction<T> weight) {
        Part<T> part = (Part<T>) parts.get(value);
        if (part == null) {
            part = new Part<>(value, PART_BYTES + weight.applyAsLong(value));
            parts.put(value, part);
            bytes += part.bytes;
        }
        part.users++;
        return part;
    }

    void release(@Nullable Part<?> part) {
        if (part != null && --part.users == 0) {
            parts.remove(part.value);
            bytes -= part.bytes;
        }
    }
}
