package dev.ponder.editor.view.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.function.IntToDoubleFunction;

/** Finds the connected regions of a map by flood fill, and the best place for a label in each. */
final class MapRegions {
    enum Orientation {
        HORIZONTAL,
        VERTICAL,
        CALLOUT
    }

    /**
     * A label's centre, in pixels from the map's top left corner.
     *
     * @param room the length available for its text
     */
    record Label(int winner, double x, double y, Orientation orientation, double room) {}

    private static final int CELL = 3;
    /** Half the height of a line of text, in cells. */
    private static final int HALF_LINE = 2;

    private static final int MAX_NAMES = 60;
    /** A smaller region gets a label only if it is its winner's largest. */
    private static final int MIN_CELLS = 30;

    private final int columns;
    private final int rows;
    private final int[] winners;
    private final int[] clearanceX;
    private final int[] clearanceY;

    MapRegions(int width, int height, IntBinaryOperator winnerAt) {
        columns = width / CELL;
        rows = height / CELL;
        winners = new int[columns * rows];
        for (int cell = 0; cell < winners.length; cell++) {
            winners[cell] = winnerAt.applyAsInt(cell % columns * CELL + CELL / 2, cell / columns * CELL + CELL / 2);
        }
        clearanceX = new int[winners.length];
        clearanceY = new int[winners.length];
        for (int row = 0; row < rows; row++) {
            measure(clearanceX, row * columns, 1, columns);
        }
        for (int column = 0; column < columns; column++) {
            measure(clearanceY, column, columns, rows);
        }
    }

    /** Places the labels, given the text width for each winner. Those that fit come first. */
    List<Label> labels(IntToDoubleFunction nameLength) {
        boolean[] seen = new boolean[winners.length];
        int[] queue = new int[winners.length];
        List<int[]> regions = new ArrayList<>();
        for (int cell = 0; cell < winners.length; cell++) {
            if (!seen[cell]) {
                regions.add(floodFill(cell, seen, queue));
            }
        }
        regions.sort(Comparator.comparingInt(region -> -region.length));
        Set<Integer> named = new HashSet<>();
        List<Label> labels = new ArrayList<>();
        for (int[] region : regions) {
            if (named.add(winners[region[0]]) || (region.length >= MIN_CELLS && labels.size() < MAX_NAMES)) {
                labels.add(labelIn(region, nameLength.applyAsDouble(winners[region[0]])));
            }
        }
        labels.sort(Comparator.comparing(Label::orientation));
        return labels;
    }

    /** Stores, for each cell of a row or column, its distance in cells to the nearer border of its region. */
    private void measure(int[] clear, int first, int stride, int count) {
        int start = 0;
        for (int end = 1; end <= count; end++) {
            if (end == count || winners[first + end * stride] != winners[first + start * stride]) {
                for (int i = start; i < end; i++) {
                    clear[first + i * stride] = Math.min(i - start, end - 1 - i);
                }
                start = end;
            }
        }
    }

    private int[] floodFill(int first, boolean[] seen, int[] queue) {
        int size = 0;
        queue[size++] = first;
        seen[first] = true;
        for (int next = 0; next < size; next++) {
            int column = queue[next] % columns;
            int row = queue[next] / columns;
            for (int y = Math.max(0, row - 1); y <= Math.min(rows - 1, row + 1); y++) {
                for (int x = Math.max(0, column - 1); x <= Math.min(columns - 1, column + 1); x++) {
                    int cell = y * columns + x;
                    if (!seen[cell] && winners[cell] == winners[first]) {
                        seen[cell] = true;
                        queue[size++] = cell;
                    }
                }
            }
        }
        return Arrays.copyOf(queue, size);
    }

    /** Prefers a cell where the label fits, then one far from the borders, then one near the region's centre. */
    private Label labelIn(int[] region, double length) {
        double middleX =
                Arrays.stream(region).map(cell -> cell % columns).average().orElseThrow();
        double middleY =
                Arrays.stream(region).map(cell -> cell / columns).average().orElseThrow();
        int best = region[0];
        double bestQuality = Double.NEGATIVE_INFINITY;
        for (int cell : region) {
            int row = cell / columns;
            double fit = Math.max(
                    Math.min(1, horizontalRoom(cell) / length), 0.75 * Math.min(1, verticalRoom(cell) / length));
            double quality = 1000 * fit
                    + Math.min(clearanceX[cell], clearanceY[cell])
                    - 0.3 * (Math.abs(cell % columns - middleX) + Math.abs(row - middleY));
            if (quality > bestQuality) {
                bestQuality = quality;
                best = cell;
            }
        }
        Orientation fit = horizontalRoom(best) >= 0.75 * length
                ? Orientation.HORIZONTAL
                : verticalRoom(best) >= 0.75 * length ? Orientation.VERTICAL : Orientation.CALLOUT;
        int row = best / columns;
        int room = fit == Orientation.HORIZONTAL ? horizontalRoom(best) : verticalRoom(best);
        return new Label(winners[best], (best % columns + 0.5) * CELL, (row + 0.5) * CELL, fit, room);
    }

    private int horizontalRoom(int cell) {
        return clearanceY[cell] < HALF_LINE ? 0 : room(clearanceX, cell, columns);
    }

    private int verticalRoom(int cell) {
        return clearanceX[cell] < HALF_LINE ? 0 : room(clearanceY, cell, 1);
    }

    private static int room(int[] clear, int cell, int stride) {
        int edges = Math.min(clear[cell - HALF_LINE * stride], clear[cell + HALF_LINE * stride]);
        return CELL * (1 + 2 * Math.min(clear[cell], edges));
    }
}
