package dev.ponder.plan;

import java.util.Arrays;

/**
 * Solves "minimise costs · x, where each row · x is at least its demand and x is not negative" for one demand after another,
 * each from the basis of the last. It gives a price for each row. The prices bound the cost from below even if it stops early.
 */
final class DualSimplex {
    private static final double EPSILON = 1e-9;
    private static final int MAX_PIVOTS = 64;
    /** Rounding errors add up from pivot to pivot. */
    private static final int PIVOTS_BETWEEN_RESETS = 2000;

    private final double[][] rows;
    private final double[] costs;
    private final int columns;
    /** A row has the columns, then a slack variable for each row, then its right side. The last row has the reduced costs. */
    private final double[][] tableau;

    private int pivots = PIVOTS_BETWEEN_RESETS;

    DualSimplex(double[][] rows, double[] costs) {
        this.rows = rows;
        this.costs = costs;
        columns = costs.length;
        tableau = new double[rows.length + 1][columns + rows.length + 1];
    }

    /** Returns false if nothing meets the demands. */
    boolean solve(double[] demands, Budget work) {
        if (pivots >= PIVOTS_BETWEEN_RESETS) {
            reset();
        }
        int right = columns + rows.length;
        for (int row = 0; row < rows.length; row++) {
            double value = 0;
            for (int i = 0; i < rows.length; i++) {
                value -= tableau[row][columns + i] * demands[i];
            }
            tableau[row][right] = value;
        }
        work.spend(rows.length * rows.length / 4);
        for (int turn = 0; turn < MAX_PIVOTS; turn++) {
            int leaving = 0;
            for (int row = 1; row < rows.length; row++) {
                leaving = tableau[row][right] < tableau[leaving][right] ? row : leaving;
            }
            if (tableau[leaving][right] > -1e-7) {
                break;
            }
            int entering = entering(tableau[leaving]);
            if (entering < 0) {
                return false;
            }
            pivot(leaving, entering);
            work.spend(tableau.length * right / 4);
        }
        return true;
    }

    double price(int row) {
        return Math.max(0, tableau[rows.length][columns + row]);
    }

    private void reset() {
        pivots = 0;
        for (double[] row : tableau) {
            Arrays.fill(row, 0);
        }
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < columns; column++) {
                tableau[row][column] = -rows[row][column];
            }
            tableau[row][columns + row] = 1;
        }
        System.arraycopy(costs, 0, tableau[rows.length], 0, columns);
    }

    private int entering(double[] row) {
        int best = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int column = 0; column < row.length - 1; column++) {
            double ratio = row[column] < -EPSILON ? tableau[rows.length][column] / -row[column] : least;
            if (ratio < least) {
                least = ratio;
                best = column;
            }
        }
        return best;
    }

    private void pivot(int leaving, int entering) {
        pivots++;
        double[] pivotRow = tableau[leaving];
        double divisor = pivotRow[entering];
        for (int column = 0; column < pivotRow.length; column++) {
            pivotRow[column] /= divisor;
        }
        for (double[] row : tableau) {
            double factor = row == pivotRow ? 0 : row[entering];
            for (int column = 0; factor != 0 && column < row.length; column++) {
                row[column] -= factor * pivotRow[column];
            }
        }
    }
}
