package dev.ponder.plan;

import dev.ponder.score.Blackboard;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Writes the fields of a saved game in turn, as docs/saves.md describes them. */
public abstract class StateWriter extends OutputStream {
    protected ByteBuffer bytes = ByteBuffer.allocate(1 << 12).order(ByteOrder.LITTLE_ENDIAN);

    /** Writes a reference to one of the agent's targets, or to none. */
    public abstract void target(@Nullable Blackboard target);

    public final void flag(boolean value) {
        write(value ? 1 : 0);
    }

    public final void integer(int value) {
        room(4).putInt(value);
    }

    public final void wide(long value) {
        room(8).putLong(value);
    }

    public final void number(double value) {
        wide(Double.doubleToLongBits(value));
    }

    public final void text(String value) {
        byte[] encoded = value.getBytes(StandardCharsets.UTF_8);
        room(4 + encoded.length).putInt(encoded.length).put(encoded);
    }

    public final void optionalText(@Nullable String value) {
        flag(value != null);
        if (value != null) {
            text(value);
        }
    }

    public final void integers(int[] values) {
        integer(values.length);
        for (int value : values) {
            integer(value);
        }
    }

    public final void bits(BitSet set) {
        integer(set.cardinality());
        for (int bit = set.nextSetBit(0); bit >= 0; bit = set.nextSetBit(bit + 1)) {
            integer(bit);
        }
    }

    /** Leaves room for a count or a size that is not known yet, and returns its place. */
    public final int reserve() {
        integer(0);
        return bytes.position() - 4;
    }

    public final void fill(int place, int value) {
        bytes.putInt(place, value);
    }

    /** Fills in how many bytes have followed that place. */
    public final void fillSize(int place) {
        fill(place, bytes.position() - place - 4);
    }

    @Override
    public final void write(int value) {
        room(1).put((byte) value);
    }

    @Override
    public final void write(byte[] values, int offset, int length) {
        room(length).put(values, offset, length);
    }

    private ByteBuffer room(int size) {
        if (bytes.remaining() < size) {
            bytes = ByteBuffer.allocate(Math.multiplyExact(2, bytes.position() + size))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put(bytes.array(), 0, bytes.position());
        }
        return bytes;
    }
}
