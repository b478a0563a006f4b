#nullable enable

using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>
    /// Finds the helpers for one decomposition. A short optimal search solves most. After that it alternates with
    /// greedy searches: first of abstractions, which often prove that there is no plan, and then of the real
    /// problem.
    /// </summary>
    internal sealed class HelperSearch
    {
        private const int ShortWork = 300_000;
        private const int AbstractionWork = 600_000;
        private const int MaxRefutingWork = 6_000_000;

        public readonly SearchScope Scope;
        public readonly HelperUse HelperUse;
        public readonly PlanWeights Weights;
        public readonly Heuristic Heuristic;

        private readonly BestFirstSearch optimal;
        private readonly BestFirstSearch greedy;

        /// <summary>For each abstraction, the inputs that it ignores. It is empty until they are needed.</summary>
        private readonly List<BitSet> abstractions = new();
        private int nextAbstraction;
        private long began;
        private long allowance;
        private long greedyBegan;
        private long optimalWork;
        private bool wantsBest;
        private bool greedyRuns;
        private bool greedyEnded;
        private bool refuted;

        public HelperSearch(SearchScope scope)
        {
            Scope = scope;
            HelperUse = new HelperUse(scope.Index, scope.State);
            Weights = new PlanWeights(scope);
            Heuristic = new Heuristic(scope, Weights);
            optimal = new BestFirstSearch(this, false);
            greedy = new BestFirstSearch(this, true);
        }

        public SearchNode? Best => optimal.Best;

        /// <summary>Whether it is proved that there is no plan, or none better than the best.</summary>
        public bool IsProved => refuted || (optimal.IsExhausted && (Best != null || !optimal.WasCut));

        /// <summary>
        /// Unless it wants the best plan, it asks only whether it is quickly shown that there is none.
        /// </summary>
        public void Start(Agenda agenda, bool best, long planBegan)
        {
            wantsBest = best;
            greedyRuns = greedyEnded = refuted = false;
            optimalWork = nextAbstraction = 0;
            abstractions.Clear();
            Scope.State.Reset();
            Scope.Start(agenda);
            began = Scope.Work.Spent;
            allowance = (Planner.MaxWork - (began - planBegan)) / 2;
            HelperUse.Start(Scope.Helpers);
            Weights.Start();
            Heuristic.Start();
            optimal.Start(null);
        }

        public void Forget()
        {
            optimal.Forget();
            greedy.Forget();
        }

        /// <summary>Returns whether it has ended.</summary>
        public bool Step()
        {
            long spent = Scope.Work.Spent - began;
            if (IsProved || spent > allowance || (Best != null && !wantsBest))
            {
                return true;
            }

            bool optimalsTurn = !optimal.IsBetweenNodes
                || (2 * optimalWork <= spent + ShortWork && (!greedyRuns || greedy.IsBetweenNodes));
            if (!optimal.HasEnded && (optimalsTurn || greedyEnded))
            {
                optimal.Step();
                optimalWork += Scope.Work.Spent - began - spent;
            }
            else if (!greedyEnded)
            {
                StepGreedy(spent);
            }

            return greedyEnded && (!wantsBest || optimal.HasEnded);
        }

        private void StepGreedy(long spent)
        {
            if (!greedyRuns)
            {
                if (abstractions.Count == 0)
                {
                    FindAbstractions();
                }

                bool abstracts = spent <= MaxRefutingWork && Best == null && nextAbstraction < abstractions.Count;
                greedyEnded = !abstracts && !wantsBest;
                Scope.State.Reset();
                greedy.Start(abstracts ? abstractions[nextAbstraction++] : null);
                greedyRuns = true;
                greedyBegan = spent;
            }
            else if (greedy.HasEnded
                || (!greedy.Space.IsExact && (greedy.Best != null || spent - greedyBegan > AbstractionWork)))
            {
                refuted = greedy.Best == null && greedy.IsExhausted && !greedy.WasCut;
                greedyEnded = greedy.Space.IsExact;
                greedyRuns = false;
            }
            else if (greedy.Space.IsExact)
            {
                greedy.Offer(Best);
                greedy.Step();
                optimal.Offer(greedy.Best);
            }
            else
            {
                greedy.Step();
            }
        }

        /// <summary>
        /// The first only keeps the counters within range. Each of the others keeps one group of inputs that change
        /// together.
        /// </summary>
        private void FindAbstractions()
        {
            List<BitSet> groups = abstractions;
            foreach (GroundTask task in Scope.Tasks)
            {
                var joined = BitSet.Take(Scope.Arena);
                foreach (CompiledEffect effect in task.Task.Effects)
                {
                    joined[effect.Input.Index] = true;
                    foreach (CompiledInput input in effect.Value.Reads)
                    {
                        joined[input.Index] = true;
                    }
                }
                joined.And(Scope.Variables);
                Scope.Work.Spend(groups.Count);
                for (int i = groups.Count - 1; i >= 0; i--)
                {
                    if (groups[i].IsEmpty || groups[i].Overlaps(joined))
                    {
                        joined.Or(groups[i]);
                        groups.RemoveAt(i);
                    }
                }

                groups.Add(joined);
            }
            for (int i = groups.Count - 1; i >= 0; i--)
            {
                if (groups[i].IsEmpty || groups[i].SetEquals(Scope.Variables))
                {
                    groups.RemoveAt(i);
                }
            }

            groups.StableSort(static group => -group.Count);
            foreach (BitSet group in groups)
            {
                group.Xor(Scope.Variables);
            }

            groups.Insert(0, BitSet.Take(Scope.Arena));
        }
    }
}
