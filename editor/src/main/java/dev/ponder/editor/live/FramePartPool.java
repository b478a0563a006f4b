package dev.ponder.editor.live;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Interns the parts that frames have in common, such as lists of input names. It counts references, so it knows its size
 * whichever frames are dropped. Sizes are upper estimates in bytes of heap.
 */
final class FramePartPool {
    private static final int PART_BYTES = 96;
    private static final int TEXT_BYTES = 56;
    private static final int LARGE_ARRAY_BYTES = 1 << 18;

    /** An immutable interned value, equal only to itself. Only the pool's thread changes its reference count. */
    static final class Part<T> {
        private final T value;
        private final long bytes;
        private int references;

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

    /** Returns the size of some strings and the references to them. */
    static long sizeOf(@Nullable String... texts) {
        long bytes = 0;
        for (String text : texts) {
            bytes += text == null ? 0 : TEXT_BYTES + sizeOfArray(text.length(), Character.BYTES);
        }
        return bytes;
    }

    /** The garbage collector gives a large array whole heap regions, so it may take twice its size. */
    static long sizeOfArray(int length, int bytesEach) {
        long bytes = (long) length * bytesEach;
        return bytes < LARGE_ARRAY_BYTES ? bytes : 2 * bytes;
    }

    static long sizeOf(List<String> texts) {
        return TEXT_BYTES + sizeOf(texts.toArray(String[]::new));
    }

    long bytes() {
        return bytes;
    }

    /** Returns the part that equals the value, which the caller must {@link #release} in the end. */
    @SuppressWarnings("unchecked")
    <T> Part<T> share(T value, ToLongFunction<T> size) {
        Part<T> part = (Part<T>) parts.get(value);
        if (part == null) {
            part = new Part<>(value, PART_BYTES + size.applyAsLong(value));
            parts.put(value, part);
            bytes += part.bytes;
        }
        part.references++;
        return part;
    }

    void release(@Nullable Part<?> part) {
        if (part != null && --part.references == 0) {
            parts.remove(part.value);
            bytes -= part.bytes;
        }
    }
}
