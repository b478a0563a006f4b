package dev.ponder.editor.live;

import dev.ponder.situation.State;
import dev.ponder.situation.Value;
import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * A {@link State} stored compactly: an array of numbers, and pooled parts that seldom change.
 *
 * @param kinds a letter for the type of each value
 * @param numbers each scalar, each flag as 0 or 1, and each vector as its length and its components
 */
@SuppressWarnings("ArrayRecordComponent") // It is never changed, and a list would be four times the size.
record PackedState(
        FramePartPool.Part<List<String>> names,
        FramePartPool.Part<String> kinds,
        FramePartPool.Part<List<String>> words,
        double[] numbers) {
    private static final int OWN_BYTES = 48;
    private static final char SCALAR = 's';
    private static final char FLAG = 'f';
    private static final char VECTOR = 'v';
    private static final char WORD = 'w';
    private static final char UNKNOWN = '?';

    static PackedState of(State state, FramePartPool pool) {
        StringBuilder kinds = new StringBuilder();
        List<String> words = new ArrayList<>();
        DoubleStream.Builder numbers = DoubleStream.builder();
        for (Value value : state.values().values()) {
            if (value instanceof Value.Scalar scalar) {
                kinds.append(SCALAR);
                numbers.add(scalar.number());
            } else if (value instanceof Value.Flag flag) {
                kinds.append(FLAG);
                numbers.add(flag.on() ? 1 : 0);
            } else if (value instanceof Value.Vector vector) {
                kinds.append(VECTOR);
                numbers.add(vector.components().size());
                vector.components().forEach(numbers::add);
            } else if (value instanceof Value.Word word) {
                kinds.append(WORD);
                words.add(word.text());
            } else {
                kinds.append(UNKNOWN);
            }
        }
        return new PackedState(
                pool.share(List.copyOf(state.values().keySet()), FramePartPool::sizeOf),
                pool.share(kinds.toString(), FramePartPool::sizeOf),
                pool.share(List.copyOf(words), FramePartPool::sizeOf),
                numbers.build().toArray());
    }

    State unpack() {
        Map<String, Value> values = new LinkedHashMap<>();
        DoubleBuffer number = DoubleBuffer.wrap(numbers);
        Iterator<String> word = words.value().iterator();
        for (int i = 0; i < names.value().size(); i++) {
            values.put(
                    names.value().get(i),
                    switch (kinds.value().charAt(i)) {
                        case SCALAR -> new Value.Scalar(number.get());
                        case FLAG -> new Value.Flag(number.get() != 0);
                        case VECTOR ->
                            Value.Vector.of(DoubleStream.generate(number::get)
                                    .limit((long) number.get())
                                    .toArray());
                        case WORD -> new Value.Word(word.next());
                        default -> Value.UNKNOWN;
                    });
        }
        return new State(values);
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof PackedState other
                && names == other.names
                && kinds == other.kinds
                && words == other.words
                && Arrays.equals(numbers, other.numbers);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(numbers);
    }

    /** Returns its size without the pooled parts. */
    long bytes() {
        return OWN_BYTES + FramePartPool.sizeOfArray(numbers.length, Double.BYTES);
    }

    void release(FramePartPool pool) {
        pool.release(names);
        pool.release(kinds);
        pool.release(words);
    }
}
