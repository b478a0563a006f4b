#nullable enable

using System;

namespace Ponder.Engine
{
    /// <summary>
    /// Decomposes the goal's own tree depth first, and for each decomposition that needs helpers searches for the
    /// cheapest. It can pause in the middle of a search, and the outcome never depends on where it did.
    /// </summary>
    internal sealed class Planner
    {
        public const int MaxSteps = 256;

        /// <summary>Tasks with no steps cost nothing, so a plan's length needs a bound of its own.</summary>
        public const int MaxTasks = 1000;
        public const long MaxWork = 200_000_000;

        /// <summary>Once this much has failed, it is worth asking how far back the cause lies.</summary>
        private const int FailuresBeforeBackjump = 1000;

        /// <summary>The best plan so far, which is empty if there is none. The next search overwrites it.</summary>
        public readonly Plan Plan = new();
        public readonly InitialState Initial;
        public readonly RelaxedReachability Reachability;
        private readonly Budget work = new();
        private readonly TaskIndex index;
        private readonly Decomposition decomposition;
        private readonly HelperSearch search;
        private readonly HelperPlacement placement;

        /// <summary>
        /// It has a state of its own, so that checking a plan changes nothing of a search that is paused.
        /// </summary>
        private readonly PlanSimulator predictor;
        private readonly AgendaItem?[] goals;
        private readonly Arena resumedItems = new();
        private PlanningProblem problem = null!;
        private AgendaItem first = null!;
        private SearchNode? planned;
        private Stage stage = Stage.Ended;
        private long began;
        private int failures;

        /// <summary>How many of the first choices may be fixed without that being known to leave no plan.</summary>
        private int unrefuted;
        private bool refuting;
        private bool found;
        private bool gaveUp;

        public Planner(TaskIndex index)
        {
            this.index = index;
            Initial = new InitialState(index.Design, work);
            Reachability = new RelaxedReachability(index, Initial, work);
            decomposition = new Decomposition(index, Initial, Reachability, work);
            var state = new PredictedState(index, Initial);
            search = new HelperSearch(new SearchScope(index, Reachability, Initial, state, work));
            placement =
                new HelperPlacement(index, new PlanSimulator(index, Initial, state, work), search.HelperUse, Plan);
            predictor = new PlanSimulator(index, Initial, new PredictedState(index, Initial), new Budget());
            goals = new AgendaItem[index.Tasks.Length];
        }

        private enum Stage
        {
            Decomposing,
            Searching,
            Backjumping,
            Placing,
            Ended,
        }

        /// <summary>Whether it has searched in vain for so long that the failure is worth remembering.</summary>
        public bool WasCostly => failures >= FailuresBeforeBackjump / 4;

        /// <summary>The work spent on this problem so far.</summary>
        public long Work => work.Spent - began;

        /// <summary>Begins a search from a copy of the problem's blackboards, and drops any earlier one.</summary>
        public void Start(PlanningProblem newProblem)
        {
            problem = newProblem;
            Initial.Take(problem);
            StartOver();
        }

        /// <summary>
        /// Makes the search independent of the real blackboards, and starts over, so that its whole state follows from
        /// that copy and the work done.
        /// </summary>
        public void Detach(CompiledTask[] pickers)
        {
            foreach (CompiledTask task in pickers)
            {
                Initial.Candidates(task);
            }

            Initial.CopyAnswers();
            StartOver();
        }

        public void Save(StateWriter writer)
        {
            Initial.Save(writer);
            writer.Integer((int)Work);
        }

        /// <summary>Returns the work to redo.</summary>
        public int Restore(StateReader reader, PlanningProblem newProblem)
        {
            problem = newProblem;
            Initial.Restore(reader, problem);
            return reader.Below((int)(2 * MaxWork));
        }

        public void Redo(int workDone)
        {
            StartOver();
            if (workDone > 0)
            {
                Run(new Budget().Allow(workDone));
            }
        }

        /// <summary>Goes on until the search ends or the budget is spent, and returns whether it has ended.</summary>
        public bool Run(Budget budget)
        {
            while (stage != Stage.Ended)
            {
                long before = work.Spent;
                switch (stage)
                {
                    case Stage.Decomposing:
                        Decompose();
                        break;
                    case Stage.Searching:
                        SearchForHelpers();
                        break;
                    case Stage.Backjumping:
                        Backjump();
                        break;
                    default:
                        work.Spend(Plan.Count);
                        stage = placement.Step() ? Stage.Ended : stage;
                        break;
                }
                budget.Spend(work.Spent - before);
                if (budget.IsSpent())
                {
                    break;
                }
            }
            return stage == Stage.Ended;
        }

        public PlanResult Result()
        {
            if (!found)
            {
                return stage == Stage.Ended && !gaveUp && !decomposition.Cut ? PlanResult.NoPlan : PlanResult.Limit;
            }

            for (int node = Plan.Count - 1; node >= 0; node--)
            {
                if (index.Tasks[Plan.Task(node)].Kind == TaskKind.Simple)
                {
                    return PlanResult.Plan;
                }
            }

            return PlanResult.Satisfied;
        }

        /// <summary>Returns whether a plan can be carried out from the state of the last problem.</summary>
        public bool Holds(Plan plan) => predictor.Run(plan, problem.Underway.Count, 0, 0, null) == PlanSimulator.Holds;

        private void StartOver()
        {
            if (failures >= FailuresBeforeBackjump)
            {
                // The items of a goal are kept for its next plan, but not all those of a long search.
                Array.Clear(goals, 0, goals.Length);
            }
            resumedItems.Reset();
            first = problem.Underway.Count + problem.Kept.Count > 0
                ? AgendaItem.Resuming(problem, index.Tasks, Initial.Boards, resumedItems)
                : goals[problem.Goal] ??= AgendaItem.Of(index.Tasks[problem.Goal], null);
            Reachability.Start(problem);
            decomposition.Start(problem, first);
            Plan.Count = failures = unrefuted = 0;
            stage = Stage.Decomposing;
            began = work.Spent;
            found = gaveUp = false;
        }

        private void Decompose()
        {
            if (!decomposition.Step())
            {
                Fail(1);
            }
            else if (decomposition.IsComplete && decomposition.NeedsHelpers)
            {
                StartSearch(decomposition.ChoiceCount, true);
                planned = null;
                stage = Stage.Searching;
            }
            else if (decomposition.IsComplete)
            {
                Plan.Copy(decomposition.Plan);
                found = true;
                stage = Stage.Ended;
            }
        }

        private void SearchForHelpers()
        {
            bool ended = search.Step();
            if (search.Best != null && search.Best != planned)
            {
                planned = search.Best;
                found = true;
                Plan.Copy(problem.Underway);
                planned.AddTo(Plan, Initial);
            }
            if (!ended)
            {
                return;
            }

            gaveUp |= !search.IsProved;
            search.Forget();
            if (found)
            {
                placement.Start(problem.Underway.Count);
                stage = Stage.Placing;
            }
            else
            {
                Fail(FailuresBeforeBackjump / 4);
            }
        }

        /// <summary>Gives up the options taken so far.</summary>
        private void Fail(int count)
        {
            failures += count;
            if (failures < FailuresBeforeBackjump)
            {
                Backtrack(decomposition.ChoiceCount);
            }
            else
            {
                refuting = false;
                stage = Stage.Backjumping;
            }
        }

        /// <summary>
        /// Looks for the fewest first choices that leave no plan whatever the later ones are, so as not to try all of
        /// those.
        /// </summary>
        private void Backjump()
        {
            if (!refuting && (unrefuted >= decomposition.ChoiceCount || Work > MaxWork))
            {
                Backtrack(decomposition.ChoiceCount);
            }
            else if (!refuting)
            {
                StartSearch(unrefuted, false);
                refuting = true;
            }
            else if (search.Step())
            {
                refuting = false;
                if (search.Best == null && search.IsProved)
                {
                    Backtrack(unrefuted);
                }
                else
                {
                    unrefuted++;
                }
            }
        }

        private void Backtrack(int kept)
        {
            bool more = decomposition.Backtrack(kept);
            bool tooLong = Work > MaxWork || failures > 100 * FailuresBeforeBackjump;
            gaveUp |= more && tooLong;
            stage = more && !tooLong ? Stage.Decomposing : Stage.Ended;
            unrefuted = Math.Min(unrefuted, decomposition.ChoiceCount);
        }

        private void StartSearch(int fixedChoices, bool wantsBest) =>
            search.Start(new Agenda(index, problem, first, decomposition, fixedChoices), wantsBest, began);
    }
}
