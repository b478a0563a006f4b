package dev.ponder.editor.analysis.map;

import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.score.Candidate;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/** The winner at each point of a grid over a {@link SituationSlice}. Row 0 is the lowest, and a sweep has only that row. */
public final class DecisionMap {
    private static final int UNDECIDED = 0;
    private final SituationSlice slice;
    private final BooleanSupplier cancelled;
    private final GridEvaluator grid;
    private final double[] xs;
    private final double[] ys;
    /** Each holds its winner's index plus 1, or {@link #UNDECIDED}. */
    private final int[] cells;

    private final Map<Winner, Integer> numbers = new LinkedHashMap<>();
    private final List<Winner> winners;
    private final Candidate last = new Candidate();
    private int lastNumber;

    private DecisionMap(SituationSlice slice, int columns, int rows, int steps, BooleanSupplier cancelled) {
        this.slice = slice;
        this.cancelled = cancelled;
        xs = SituationSlice.positions(slice.xAxis(), columns);
        ys = slice.yAxis() == null ? new double[1] : SituationSlice.positions(slice.yAxis(), rows);
        grid = new GridEvaluator(slice, xs, ys);
        cells = new int[xs.length * ys.length];
        int xStride = stride(slice.xAxis(), xs.length, steps);
        int yStride = slice.yAxis() == null ? 1 : stride(slice.yAxis(), ys.length, steps);
        for (int row = 0; row < ys.length; row += yStride) {
            for (int column = 0; column < xs.length; column += xStride) {
                if (xStride == 1 && yStride == 1) {
                    decided(column, row);
                } else {
                    int right = xStride == 1 ? column : Math.min(column + xStride, xs.length - 1);
                    subdivide(column, row, right, yStride == 1 ? row : Math.min(row + yStride, ys.length - 1));
                }
            }
        }
        winners = List.copyOf(numbers.keySet());
    }

    /** Decides every point of a grid with that many steps along each number. */
    public static DecisionMap of(SituationSlice slice, int steps) {
        return new DecisionMap(slice, steps, steps, steps, () -> false);
    }

    /**
     * Makes a grid as fine as an image at the cost of a coarse one. It decides about that many steps each way, and
     * subdivides only between points that differ, so it can miss a region that lies wholly between two steps.
     *
     * @throws CancellationException once it is cancelled
     */
    public static DecisionMap adaptive(
            SituationSlice slice, int columns, int rows, int steps, BooleanSupplier cancelled) {
        return new DecisionMap(slice, columns, rows, steps, cancelled);
    }

    public SituationSlice slice() {
        return slice;
    }

    public int columns() {
        return xs.length;
    }

    public int rows() {
        return ys.length;
    }

    public double x(int column) {
        return xs[column];
    }

    public double y(int row) {
        return ys[row];
    }

    public List<Winner> winners() {
        return winners;
    }

    /** Returns the index in {@link #winners} of the winner at a point. */
    public int index(int column, int row) {
        return cells[row * xs.length + column] - 1;
    }

    public Winner winner(int column, int row) {
        return winners.get(index(column, row));
    }

    private static int stride(InputAxis axis, int points, int steps) {
        return axis.isDiscrete() ? 1 : (int) Math.ceil((points - 1.0) / (steps - 1));
    }

    private int decided(int column, int row) {
        int cell = row * xs.length + column;
        if (cells[cell] == UNDECIDED) {
            cells[cell] = numberOf(grid.decide(column, row));
        }
        return cells[cell];
    }

    private int numberOf(Candidate decision) {
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
        // Neighbouring points mostly have the same winner, which saves the lookup.
        if (lastNumber == UNDECIDED || !isSameRow(decision, last)) {
            last.copy(decision);
            lastNumber = numbers.computeIfAbsent(Winner.of(slice.scorer(), decision), unused -> numbers.size() + 1);
        }
        return lastNumber;
    }

    private static boolean isSameRow(Candidate a, Candidate b) {
        return a.isEmpty()
                ? b.isEmpty()
                : !b.isEmpty() && a.goal().task() == b.goal().task() && a.target() == b.target();
    }

    private void subdivide(int left, int bottom, int right, int top) {
        int first = decided(left, bottom);
        int differences =
                (first ^ decided(right, bottom)) | (first ^ decided(left, top)) | (first ^ decided(right, top));
        if (differences == 0) {
            for (int row = bottom; row <= top; row++) {
                Arrays.fill(cells, row * xs.length + left, row * xs.length + right + 1, first);
            }
        } else if (right - left > Math.max(1, top - bottom)) {
            subdivide(left, bottom, (left + right) / 2, top);
            subdivide((left + right) / 2, bottom, right, top);
        } else if (top - bottom > 1) {
            subdivide(left, bottom, right, (bottom + top) / 2);
            subdivide(left, (bottom + top) / 2, right, top);
        }
    }
}
