package dev.ponder.editor.analysis.map;

import dev.ponder.editor.analysis.InputAxis;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;

/** The winner at each point of a grid over a slice. Row 0 is the lowest, and a sweep has only that row. */
public final class DecisionMap {
    private static final int UNDECIDED = 0;
    private final SituationSlice slice;
    private final WinnerFinder judge;
    private final GridEvaluator grid;
    private final double[] xs;
    private final double[] ys;
    private final int[] cells;
    private final List<Winner> winners;

    private DecisionMap(SituationSlice slice, int columns, int rows, int steps, BooleanSupplier abandoned) {
        this.slice = slice;
        judge = new WinnerFinder(slice, abandoned);
        xs = SituationSlice.positions(slice.xAxis(), columns);
        ys = slice.yAxis() == null ? new double[1] : SituationSlice.positions(slice.yAxis(), rows);
        grid = new GridEvaluator(slice, xs, ys);
        cells = new int[xs.length * ys.length];
        int wide = stride(slice.xAxis(), xs.length, steps);
        int high = slice.yAxis() == null ? 1 : stride(slice.yAxis(), ys.length, steps);
        for (int row = 0; row < ys.length; row += high) {
            for (int column = 0; column < xs.length; column += wide) {
                if (wide == 1 && high == 1) {
                    decided(column, row);
                } else {
                    trace(
                            column,
                            row,
                            wide == 1 ? column : Math.min(column + wide, xs.length - 1),
                            high == 1 ? row : Math.min(row + high, ys.length - 1));
                }
            }
        }
        winners = judge.winners();
    }

    /** Decides every point of a grid with that many steps along each number. */
    public static DecisionMap of(SituationSlice slice, int steps) {
        return new DecisionMap(slice, steps, steps, steps, () -> false);
    }

    /**
     * Makes a grid as fine as a picture for the price of a coarse one. It decides about that many steps each way, and more
     * only between points that differ, so it can miss a region that lies wholly between two steps.
     *
     * @throws java.util.concurrent.CancellationException once it is abandoned
     */
    public static DecisionMap adaptive(
            SituationSlice slice, int columns, int rows, int steps, BooleanSupplier abandoned) {
        return new DecisionMap(slice, columns, rows, steps, abandoned);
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

    /** Returns the position among {@link #winners} of the one at a point. */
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
            cells[cell] = judge.numberOf(grid.decide(column, row));
        }
        return cells[cell];
    }

    private void trace(int left, int bottom, int right, int top) {
        int first = decided(left, bottom);
        int differences =
                (first ^ decided(right, bottom)) | (first ^ decided(left, top)) | (first ^ decided(right, top));
        if (differences == 0) {
            for (int row = bottom; row <= top; row++) {
                Arrays.fill(cells, row * xs.length + left, row * xs.length + right + 1, first);
            }
        } else if (right - left > Math.max(1, top - bottom)) {
            trace(left, bottom, (left + right) / 2, top);
            trace((left + right) / 2, bottom, right, top);
        } else if (top - bottom > 1) {
            trace(left, bottom, right, (bottom + top) / 2);
            trace(left, (bottom + top) / 2, right, top);
        }
    }
}
