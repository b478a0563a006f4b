package dev.ponder.editor.analysis;

import dev.ponder.editor.edit.PlotRange;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The distribution of the values that a game has sent for one input expression, for the histogram under a curve. */
public final class SentValues {
    public static final SentValues NONE = new SentValues(new double[0], 0);

    private final double[] sorted;
    private final int agents;

    SentValues(double[] values, int agents) {
        sorted = Arrays.stream(values).sorted().toArray();
        this.agents = agents;
    }

    public int count() {
        return sorted.length;
    }

    /** Returns how many agents they come from. */
    public int agents() {
        return agents;
    }

    public boolean isSameAs(SentValues other) {
        return agents == other.agents && Arrays.equals(sorted, other.sorted);
    }

    public double min() {
        return sorted[0];
    }

    public double max() {
        return sorted[sorted.length - 1];
    }

    public int below(PlotRange range) {
        return countUnder(range.min());
    }

    public int above(PlotRange range) {
        return count() - countUnder(Math.nextUp(range.max()));
    }

    /** Counts the values in each of that many equal bins of a range. The last bin includes the range's end. */
    public int[] bins(PlotRange range, int bins) {
        // A round value on the edge between two bins belongs to the upper one, despite rounding error.
        IntUnaryOperator under =
                edge -> edge == bins ? count() - above(range) : countUnder(range.at(Math.max(0, edge - 1e-9) / bins));
        return IntStream.range(0, bins)
                .map(bin -> under.applyAsInt(bin + 1) - under.applyAsInt(bin))
                .toArray();
    }

    private int countUnder(double limit) {
        int low = 0;
        int high = sorted.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted[middle] < limit) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
