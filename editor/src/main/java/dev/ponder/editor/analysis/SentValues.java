package dev.ponder.editor.analysis;

import dev.ponder.editor.edit.PlotRange;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The values that a game has sent for one reading. */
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

    /** Counts the values in each of that many equal parts of an axis. The last part has the axis's end. */
    public int[] bins(PlotRange range, int parts) {
        // A round value on the edge between two parts belongs to the upper, whatever the last bits say.
        int[] under = IntStream.rangeClosed(0, parts)
                .map(edge -> edge == 0
                        ? below(range)
                        : edge == parts ? count() - above(range) : countUnder(range.at((edge - 1e-9) / parts)))
                .toArray();
        return IntStream.range(0, parts)
                .map(part -> under[part + 1] - under[part])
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
