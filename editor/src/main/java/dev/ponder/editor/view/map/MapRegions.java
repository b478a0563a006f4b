package dev.ponder.editor.view.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.function.IntToDoubleFunction;

/** Finds the connected regions of a map, and in each the best place for its name. */
final class MapRegions {
    enum Fit {
        LEVEL,
        UPRIGHT,
        NEITHER
    }

    /**
     * A place for a name, in pixels from the map's top left corner.
     *
     * @param room how long the name may be
     *
     */
    record Spot(int winner, double x, double y, Fit fit, double room) {}

    private static final int CELL = 3;
    /** Cells on either side of its middle that a line of text covers. */
    private static final int HALF_LINE = 2;

    private static final int MAX_NAMES = 60;
    /** A smaller piece is a crumb, and is named only if it is its winner's largest. */
    private static final int MIN_CELLS = 30;

    private final int columns;
    private final int rows;
    private final int[] winners;
    private final int[] clearAcross;
    private final int[] clearUp;

    MapRegions(int width, int height, IntBinaryOperator winnerAt) {
        columns = width / CELL;
        rows = height / CELL;
        winners = new int[columns * rows];
        for (int cell = 0; cell < winners.length; cell++) {
            winners[cell] = winnerAt.applyAsInt(cell % columns * CELL + CELL / 2, cell / columns * CELL + CELL / 2);
        }
        clearAcross = new int[winners.length];
        clearUp = new int[winners.length];
        for (int row = 0; row < rows; row++) {
            measure(clearAcross, row * columns, 1, columns);
        }
        for (int column = 0; column < columns; column++) {
            measure(clearUp, column, columns, rows);
        }
    }

    /** Takes the length of each winner's name, and returns the spots, those that hold their names first. */
    List<Spot> spots(IntToDoubleFunction nameLength) {
        boolean[] seen = new boolean[winners.length];
        int[] queue = new int[winners.length];
        List<int[]> regions = new ArrayList<>();
        for (int cell = 0; cell < winners.length; cell++) {
            if (!seen[cell]) {
                regions.add(flood(cell, seen, queue));
            }
        }
        regions.sort(Comparator.comparingInt(region -> -region.length));
        Set<Integer> named = new HashSet<>();
        List<Spot> spots = new ArrayList<>();
        for (int[] region : regions) {
            if (named.add(winners[region[0]]) || (region.length >= MIN_CELLS && spots.size() < MAX_NAMES)) {
                spots.add(spotIn(region, nameLength.applyAsDouble(winners[region[0]])));
            }
        }
        spots.sort(Comparator.comparing(Spot::fit));
        return spots;
    }

    /** Notes for each cell of a row or column how many of its own kind lie between it and the nearer border. */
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

    private int[] flood(int first, boolean[] seen, int[] queue) {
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

    /** That the name fits counts most, then a wide berth, then being near the middle. */
    private Spot spotIn(int[] region, double length) {
        double middleX =
                Arrays.stream(region).map(cell -> cell % columns).average().orElseThrow();
        double middleY =
                Arrays.stream(region).map(cell -> cell / columns).average().orElseThrow();
        int best = region[0];
        double most = Double.NEGATIVE_INFINITY;
        for (int cell : region) {
            int row = cell / columns;
            double fit =
                    Math.max(Math.min(1, levelRoom(cell) / length), 0.75 * Math.min(1, uprightRoom(cell) / length));
            double merit = 1000 * fit
                    + Math.min(clearAcross[cell], clearUp[cell])
                    - 0.3 * (Math.abs(cell % columns - middleX) + Math.abs(row - middleY));
            if (merit > most) {
                most = merit;
                best = cell;
            }
        }
        Fit fit = levelRoom(best) >= 0.75 * length
                ? Fit.LEVEL
                : uprightRoom(best) >= 0.75 * length ? Fit.UPRIGHT : Fit.NEITHER;
        int row = best / columns;
        int room = fit == Fit.LEVEL ? levelRoom(best) : uprightRoom(best);
        return new Spot(winners[best], (best % columns + 0.5) * CELL, (row + 0.5) * CELL, fit, room);
    }

    private int levelRoom(int cell) {
        return clearUp[cell] < HALF_LINE ? 0 : room(clearAcross, cell, columns);
    }

    private int uprightRoom(int cell) {
        return clearAcross[cell] < HALF_LINE ? 0 : room(clearUp, cell, 1);
    }

    private static int room(int[] clear, int cell, int stride) {
        int edges = Math.min(clear[cell - HALF_LINE * stride], clear[cell + HALF_LINE * stride]);
        return CELL * (1 + 2 * Math.min(clear[cell], edges));
    }
}
