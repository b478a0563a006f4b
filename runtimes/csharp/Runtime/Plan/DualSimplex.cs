#nullable enable

using System;
using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>
    /// Minimises costs · x, where each row · x is at least its demand and x is not negative, for one demand after
    /// another. The prices of the rows bound the cost from below even if it stops early.
    /// </summary>
    internal sealed class DualSimplex
    {
        private const double Epsilon = 1e-9;
        private const int MaxPivots = 64;

        /// <summary>Rounding errors add up from pivot to pivot.</summary>
        private const int PivotsBetweenResets = 2000;
        private List<double[]> rows = null!;
        private double[] costs = null!;

        /// <summary>
        /// A row has the columns, a slack for each row, and its right side. The last row has the reduced costs.
        /// </summary>
        private double[][] tableau = null!;
        private int pivots;

        public void Start(List<double[]> newRows, double[] newCosts, Arena arena)
        {
            rows = newRows;
            costs = newCosts;
            pivots = PivotsBetweenResets;
            tableau = arena.TakeArray<double[]>(rows.Count + 1);
            for (int row = 0; row < tableau.Length; row++)
            {
                tableau[row] = arena.TakeArray<double>(costs.Length + rows.Count + 1);
            }
        }

        /// <summary>Returns false if nothing meets the demands.</summary>
        public bool Solve(double[] demands, Budget work)
        {
            if (pivots >= PivotsBetweenResets)
            {
                Reset();
            }

            int count = rows.Count;
            int right = costs.Length + count;
            for (int row = 0; row < count; row++)
            {
                double value = 0;
                for (int i = 0; i < count; i++)
                {
                    value -= tableau[row][costs.Length + i] * demands[i];
                }

                tableau[row][right] = value;
            }
            work.Spend(count * count / 4);
            for (int turn = 0; turn < MaxPivots; turn++)
            {
                int leaving = 0;
                for (int row = 1; row < count; row++)
                {
                    leaving = tableau[row][right] < tableau[leaving][right] ? row : leaving;
                }

                if (tableau[leaving][right] > -1e-7)
                {
                    break;
                }

                int entering = Entering(tableau[leaving]);
                if (entering < 0)
                {
                    return false;
                }

                Pivot(tableau[leaving], entering);
                work.Spend(tableau.Length * right / 4);
            }
            return true;
        }

        public double Price(int row) => Math.Max(0, tableau[^1][costs.Length + row]);

        private void Reset()
        {
            pivots = 0;
            foreach (double[] row in tableau)
            {
                Array.Clear(row, 0, row.Length);
            }

            for (int row = 0; row < rows.Count; row++)
            {
                for (int column = 0; column < costs.Length; column++)
                {
                    tableau[row][column] = -rows[row][column];
                }

                tableau[row][costs.Length + row] = 1;
            }
            costs.CopyTo(tableau[^1], 0);
        }

        private int Entering(double[] row)
        {
            int best = -1;
            double least = double.PositiveInfinity;
            for (int column = 0; column < row.Length - 1; column++)
            {
                double ratio = row[column] < -Epsilon ? tableau[^1][column] / -row[column] : least;
                if (ratio < least)
                {
                    least = ratio;
                    best = column;
                }
            }
            return best;
        }

        private void Pivot(double[] pivotRow, int entering)
        {
            pivots++;
            double divisor = pivotRow[entering];
            for (int column = 0; column < pivotRow.Length; column++)
            {
                pivotRow[column] /= divisor;
            }

            foreach (double[] row in tableau)
            {
                double factor = row == pivotRow ? 0 : row[entering];
                for (int column = 0; factor != 0 && column < row.Length; column++)
                {
                    row[column] -= factor * pivotRow[column];
                }
            }
        }
    }
}
