package dev.ponder.program;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the fields of a program in turn, and never past its end. */
final class FieldReader {
    private final ByteBuffer bytes;

    FieldReader(ByteBuffer bytes) {
        this.bytes = bytes;
    }

    void require(boolean sound, String fault) {
        if (!sound) {
            throw new ProgramException("the program is corrupt: " + fault + ", before byte " + bytes.position());
        }
    }

    int integer() {
        return next(4).getInt();
    }

    int natural() {
        int number = integer();
        require(number >= 0, "a count or an index is negative");
        return number;
    }

    int below(int limit) {
        int index = natural();
        require(index < limit, "an index is out of range");
        return index;
    }

    /** Reads a list of indices into a table of that many rows. */
    int[] indices(int rows) {
        return IntStream.range(0, count(4)).map(unused -> below(rows)).toArray();
    }

    boolean flag() {
        return below(2) == 1;
    }

    <T> T oneOf(T[] rows) {
        return rows[below(rows.length)];
    }

    <T> T oneOf(List<T> rows) {
        return rows.get(below(rows.size()));
    }

    double number() {
        return next(8).getDouble();
    }

    double number(double least, double most, String name) {
        double number = number();
        require(number >= least && number <= most, name + " is out of range");
        return number;
    }

    double[] numbers() {
        return IntStream.range(0, count(8)).mapToDouble(unused -> number()).toArray();
    }

    String text() {
        byte[] text = new byte[count(1)];
        bytes.get(text);
        return new String(text, StandardCharsets.UTF_8);
    }

    /** Reads how many items follow, each of at least that size. */
    int count(int itemBytes) {
        int count = natural();
        require(count <= bytes.remaining() / itemBytes, "a count is larger than what follows");
        return count;
    }

    <T extends @Nullable Object> List<T> list(Supplier<T> item) {
        return list(new ArrayList<>(), item);
    }

    /** Adds each row to the table as it is read, so that the next can refer to it. */
    <T extends @Nullable Object> List<T> list(List<T> table, Supplier<T> row) {
        for (int left = count(4); left > 0; left--) {
            table.add(row.get());
        }
        return Collections.unmodifiableList(table);
    }

    private ByteBuffer next(int size) {
        require(bytes.remaining() >= size, "it ends within a table");
        return bytes;
    }
}
