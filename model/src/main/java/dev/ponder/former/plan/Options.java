package dev.ponder.former.plan;

import dev.ponder.program.Comparison;
import java.util.BitSet;

/** Some of a choice's options, or of false and true, by position. */
record Options(BitSet positions) implements Allowed {
    static Options of(Comparison op, int position, int count) {
        BitSet positions = new BitSet();
        positions.set(position);
        if (op == Comparison.UNEQUAL) {
            positions.flip(0, count);
        }
        return new Options(positions);
    }

    @Override
    public boolean contains(double value) {
        return value >= 0 && positions.get((int) value);
    }

    @Override
    public boolean isImpliedBy(Allowed promise) {
        return promise.isWithin(this);
    }

    @Override
    public boolean isWithin(Allowed other) {
        for (int position = positions.nextSetBit(0); position >= 0; position = positions.nextSetBit(position + 1)) {
            if (!other.contains(position)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public Options and(Allowed other) {
        BitSet both = (BitSet) positions.clone();
        both.and(((Options) other).positions);
        return new Options(both);
    }

    @Override
    public boolean isEmpty() {
        return positions.isEmpty();
    }
}
