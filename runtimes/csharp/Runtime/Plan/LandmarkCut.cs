#nullable enable

using System;

namespace Ponder.Engine
{
    /// <summary>
    /// The landmark-cut heuristic. It finds a set of helpers of which every plan needs one, charges the cheapest,
    /// takes that much off them all, and repeats.
    /// </summary>
    internal sealed class LandmarkCut
    {
        /// <summary>Stopping early still gives a bound, and keeps one estimate from taking a frame.</summary>
        private const int MaxWork = 20_000;
        private readonly IntStack unexplored = new();
        private readonly IntStack cut = new();
        private int[][] needs = null!;
        private int[][] achieves = null!;
        private int[][] users = null!;
        private int[][] achievers = null!;

        /// <summary>The cost of the costliest chain of helpers that a condition takes.</summary>
        private double[] distance = null!;

        /// <summary>For each helper, its need with the greatest distance, or -1 if it has none.</summary>
        private int[] costliestNeed = null!;

        /// <summary>For each condition that is not met, the helper that ends its cheapest chain.</summary>
        private int[] supporter = null!;
        private int[] queue = null!;
        private bool[] queued = null!;
        private int[] zone = null!;
        private int[] inCut = null!;
        private int head;
        private int waiting;
        private int round;
        private int work;

        /// <summary>
        /// Takes, for each helper, the numbers of the conditions that it needs and of those that it achieves.
        /// </summary>
        public void Start(int conditions, int[][] helperNeeds, int[][] helperAchieves, Arena arena)
        {
            needs = helperNeeds;
            achieves = helperAchieves;
            users = TaskIndex.Invert(needs, conditions, arena);
            achievers = TaskIndex.Invert(achieves, conditions, arena);
            distance = arena.TakeArray<double>(conditions);
            supporter = arena.TakeArray<int>(conditions);
            queue = arena.TakeArray<int>(conditions);
            queued = arena.TakeArray<bool>(conditions);
            zone = arena.TakeArray<int>(conditions);
            costliestNeed = arena.TakeArray<int>(needs.Length);
            inCut = arena.TakeArray<int>(needs.Length);
            head = waiting = round = 0;
        }

        public void SetMet(int condition, bool met) => distance[condition] = met ? 0 : double.PositiveInfinity;

        /// <summary>
        /// Returns the least that helpers must cost for those conditions to be met, and takes that off their costs. A
        /// guess is the cost of one relaxed plan, which is quicker to find but may be too high.
        /// </summary>
        public double Bound(int[] wanted, double[] costs, bool guess, Budget budget)
        {
            work = 0;
            for (int helper = 0; helper < needs.Length; helper++)
            {
                Relax(helper, costs);
            }

            double total = 0;
            while (true)
            {
                Propagate(costs);
                int goal = CostliestOf(wanted);
                double left = goal < 0 ? 0 : distance[goal];
                if (left is 0 or double.PositiveInfinity || guess || work > MaxWork)
                {
                    budget.Spend(work);
                    if (!guess && left > 0)
                    {
                        Array.Clear(costs, 0, costs.Length);
                    }

                    return guess && left < double.PositiveInfinity ? RelaxedPlan(wanted, costs) : total + left;
                }
                total += Charge(goal, costs);
            }
        }

        private double RelaxedPlan(int[] wanted, double[] costs)
        {
            double total = 0;
            unexplored.PushAll(wanted);
            while (unexplored.Count > 0)
            {
                int condition = unexplored.Pop();
                if (distance[condition] > 0)
                {
                    distance[condition] = 0;
                    total += costs[supporter[condition]];
                    costs[supporter[condition]] = 0;
                    unexplored.PushAll(needs[supporter[condition]]);
                }
            }
            return total;
        }

        /// <summary>
        /// The zone is what leads to the goal at no cost, and the cut is the helpers that lead into the zone.
        /// </summary>
        private double Charge(int goal, double[] costs)
        {
            zone[goal] = ++round;
            unexplored.Push(goal);
            while (unexplored.Count > 0)
            {
                foreach (int helper in achievers[unexplored.Pop()])
                {
                    work++;
                    int need = costliestNeed[helper];
                    if (need >= 0 && double.IsPositiveInfinity(distance[need]))
                    {
                        continue;
                    }

                    if (costs[helper] > 0 && inCut[helper] != round)
                    {
                        inCut[helper] = round;
                        cut.Push(helper);
                    }
                    else if (costs[helper] == 0 && zone[need] != round)
                    {
                        zone[need] = round;
                        unexplored.Push(need);
                    }
                }
            }

            double least = double.PositiveInfinity;
            while (cut.Count > 0)
            {
                int helper = cut.Pop();
                if (costliestNeed[helper] < 0 || zone[costliestNeed[helper]] != round)
                {
                    least = Math.Min(least, costs[helper]);
                    unexplored.Push(helper);
                }
            }
            while (unexplored.Count > 0)
            {
                int helper = unexplored.Pop();
                costs[helper] -= least;
                Relax(helper, costs);
            }
            return least;
        }

        private void Propagate(double[] costs)
        {
            while (waiting > 0)
            {
                waiting--;
                int condition = queue[head];
                head = head + 1 == queue.Length ? 0 : head + 1;
                queued[condition] = false;
                work += users[condition].Length;
                foreach (int helper in users[condition])
                {
                    if (costliestNeed[helper] == condition)
                    {
                        Relax(helper, costs);
                    }
                }
            }
        }

        private void Relax(int helper, double[] costs)
        {
            int need = costliestNeed[helper] = CostliestOf(needs[helper]);
            double reached = (need < 0 ? 0 : distance[need]) + costs[helper];
            work += achieves[helper].Length + 1;
            foreach (int condition in achieves[helper])
            {
                if (reached < distance[condition])
                {
                    distance[condition] = reached;
                    supporter[condition] = helper;
                    if (!queued[condition])
                    {
                        queued[condition] = true;
                        queue[(head + waiting++) % queue.Length] = condition;
                    }
                }
            }
        }

        private int CostliestOf(int[] conditions)
        {
            work += conditions.Length;
            int found = -1;
            foreach (int condition in conditions)
            {
                found = found < 0 || distance[condition] > distance[found] ? condition : found;
            }

            return found;
        }
    }
}
