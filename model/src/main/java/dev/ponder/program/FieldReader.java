package dev.ponder.program;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the fields of a program or a save in turn, and never past its end. A fault is a {@link ProgramException}. */
public class FieldReader {
    private final ByteBuffer bytes;
    private final String noun;

    /** Takes what to call the whole in an error. */
    protected FieldReader(ByteBuffer bytes, String noun) {
        this.bytes = bytes;
        this.noun = noun;
    }

    public final void require(boolean sound, String fault) {
        if (!sound) {
            throw new ProgramException(noun + " is corrupt: " + fault + ", before byte " + bytes.position());
        }
    }

    public final void requireEnd() {
        require(!bytes.hasRemaining(), "bytes follow the last table");
    }

    public final int integer() {
        return next(4).getInt();
    }

    public final int natural() {
        int number = integer();
        require(number >= 0, "a count or an index is negative");
        return number;
    }

    public final int below(int limit) {
        int index = natural();
        require(index < limit, "an index is out of range");
        return index;
    }

    /** Reads an index, or -1 for none. */
    public final int belowOrNone(int limit) {
        int index = integer();
        require(index >= -1 && index < limit, "an index is out of range");
        return index;
    }

    /** Reads a list of indices into a table of that many rows. */
    public final int[] indices(int rows) {
        int[] indices = new int[count(4)];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = below(rows);
        }
        return indices;
    }

    public boolean flag() {
        return below(2) == 1;
    }

    public final <T> T oneOf(T[] rows) {
        return rows[below(rows.length)];
    }

    public final <T> T oneOf(List<T> rows) {
        return rows.get(below(rows.size()));
    }

    public final double number() {
        return next(8).getDouble();
    }

    public final double number(double least, double most, String name) {
        double number = number();
        if (!(number >= least && number <= most)) {
            require(false, name + " is out of range");
        }
        return number;
    }

    final double[] numbers() {
        return IntStream.range(0, count(8)).mapToDouble(unused -> number()).toArray();
    }

    public final String text() {
        int length = count(1);
        String text = new String(bytes.array(), bytes.arrayOffset() + bytes.position(), length, StandardCharsets.UTF_8);
        ((Buffer) bytes).position(bytes.position() + length);
        return text;
    }

    /** Reads how many items follow, each of at least that size. */
    public final int count(int itemBytes) {
        int count = natural();
        require((long) count * itemBytes <= bytes.remaining(), "a count is larger than what follows");
        return count;
    }

    public final <T extends @Nullable Object> List<T> list(Supplier<T> item) {
        return list(new ArrayList<>(), item);
    }

    /** Adds each row to the table as it is read, so that the next can refer to it. */
    final <T extends @Nullable Object> List<T> list(List<T> table, Supplier<T> row) {
        for (int left = count(4); left > 0; left--) {
            table.add(row.get());
        }
        return Collections.unmodifiableList(table);
    }

    protected final ByteBuffer next(int size) {
        require(bytes.remaining() >= size, "it ends within a table");
        return bytes;
    }
}
