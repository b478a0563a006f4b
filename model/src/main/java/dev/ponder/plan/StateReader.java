package dev.ponder.plan;

import dev.ponder.program.FieldReader;
import dev.ponder.score.Blackboard;
import java.nio.ByteBuffer;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link StateWriter} wrote. */
public abstract class StateReader extends FieldReader {
    protected StateReader(ByteBuffer bytes) {
        super(bytes, "the save");
    }

    /** Reads a reference to one of the agent's targets, or to none. */
    public abstract @Nullable Blackboard board();

    /** A save's flags take one byte. */
    @Override
    public final boolean flag() {
        byte value = next(1).get();
        require(value == 0 || value == 1, "a flag is neither 0 nor 1");
        return value == 1;
    }

    public final long wide() {
        return next(8).getLong();
    }

    public final @Nullable String optionalText() {
        return flag() ? text() : null;
    }

    public final void bits(BitSet set, int limit) {
        set.clear();
        for (int left = count(4); left > 0; left--) {
            set.set(below(limit));
        }
    }

    /** Reads a size, and then that many bytes. */
    public final byte[] block() {
        byte[] block = new byte[count(1)];
        next(block.length).get(block);
        return block;
    }
}
