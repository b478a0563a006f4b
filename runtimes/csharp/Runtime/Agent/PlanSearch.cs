#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>
    /// Looks for one plan, over as many frames as that takes. It does without every helper that has failed or else,
    /// from the latest back, without each that can be spared. It is reused.
    /// </summary>
    internal sealed class PlanSearch
    {
        /// <summary>
        /// The work that a search may always do before it pauses, so that an ordinary plan never waits for another
        /// frame.
        /// </summary>
        public const int MinWork = 2000;

        /// <summary>How often it starts again because the state has changed so that its plan fails.</summary>
        private const int MaxRestarts = 3;
        private const int AvoidingAll = -2;
        private const int AvoidingNone = -1;

        public readonly PlanningProblem Problem = new();
        public readonly Plan Plan = new();
        public PlanResult Result = PlanResult.Limit;
        public bool Ended;
        private readonly LoadedDesign design;
        private readonly Planner planner;
        private readonly Budget allowance = new();
        private readonly PickCandidates candidates = new();
        private readonly IntStack failedHelpers = new();
        private AgentCore agent = null!;

        /// <summary>From 0 up, the position of the failed helper that it is trying to spare.</summary>
        private int stage;
        private bool stageBegun;
        private bool wasPaused;
        private int restarts;
        private long fingerprint;

        public PlanSearch(LoadedDesign design)
        {
            this.design = design;
            planner = new Planner(design.Index);
        }

        public bool IsFound => Result <= PlanResult.Satisfied;

        /// <summary>Asks for a goal's plan. The caller may go on to say what is under way.</summary>
        public void Begin(AgentCore planning, int goal, Blackboard? target)
        {
            agent = planning;
            failedHelpers.Clear();
            if (agent.Timers.FailedHelpers(goal) is { Count: > 0 } failed)
            {
                failedHelpers.PushAll(failed.Span);
            }

            Problem.Reset(goal, agent.Board, target, agent.Perception.Context.Profile.Source);
            restarts = 0;
            Restart();
        }

        public void Release() => design.IdleSearches.Push(this);

        /// <summary>Finds a goal's whole plan without a pause, and returns whether there is one with a step.</summary>
        public bool Solve(AgentCore planning, int goal, Blackboard? target)
        {
            Begin(planning, goal, target);
            return Finish(agent.Brain.Unlimited) && Result == PlanResult.Plan;
        }

        /// <summary>Searches on, and returns whether it has a result that holds in the present state.</summary>
        public bool Finish(Budget budget)
        {
            while (Advance(budget))
            {
                if (!wasPaused || !IsFound || Holds(Plan))
                {
                    return true;
                }

                if (++restarts > MaxRestarts)
                {
                    Result = PlanResult.Limit;
                    return true;
                }
                Restart();
            }
            return false;
        }

        /// <summary>Searches on, and returns whether it has ended.</summary>
        public bool Advance(Budget budget)
        {
            while (!Ended)
            {
                if (RunPlanner(budget))
                {
                    EndStage();
                }
                else if (fingerprint == PlanCacheKey.None)
                {
                    // This asks the game everything, so that the planner has this frame's answers and asks for no
                    // later ones.
                    fingerprint = Fingerprint(agent, Problem.Goal, Problem.Target);
                    planner.Detach(design.CacheKey(Problem.Goal).Pickers);
                }
                if (!Ended && (stageBegun || budget.IsSpent()))
                {
                    wasPaused = true;
                    return false;
                }
            }
            return true;
        }

        /// <summary>Returns whether a plan for the current problem can be carried out from the present state.</summary>
        public bool Holds(Plan found)
        {
            StartPlanner();
            bool open = true;
            for (int node = Problem.Underway.Count; open && node < found.Count; node++)
            {
                CompiledPick? pick = design.Tasks[found.Task(node)].Pick;
                Blackboard? target = found.Target(node) ?? Problem.Target;
                open = !Problem.Cooling[found.Task(node)]
                    && (pick == null || (target != null && PickCandidates.IsOpenTo(pick, target)));
            }
            return open && planner.Holds(found);
        }

        /// <summary>
        /// Returns the state in which it has just failed, or none if the search may as well be repeated.
        /// </summary>
        public long FingerprintOfFailure()
        {
            if (restarts > MaxRestarts || !planner.WasCostly)
            {
                return PlanCacheKey.None;
            }

            return fingerprint != PlanCacheKey.None ? fingerprint : Fingerprint(agent, Problem.Goal, Problem.Target);
        }

        public long Fingerprint(AgentCore of, int goal, Blackboard? target) =>
            design.CacheKey(goal).Fingerprint(of, target, candidates);

        /// <summary>Returns what says why it has found no plan with a step.</summary>
        public Func<string> WhyNot()
        {
            if (Result != PlanResult.NoPlan)
            {
                return Result == PlanResult.Limit ? () => "the planner gave up at its limit" : () => "it needs no step";
            }

            CompiledTask goal = design.Tasks[Problem.Goal];
            List<(CompiledTask Task, string Need)> obstacles = planner.Reachability.Obstacles(goal, new());
            if (obstacles.Count == 0 && FirstUnmet(goal, Problem.Target, new BitSet()) is { } unmet)
            {
                obstacles.Add(unmet);
            }

            return () =>
                "it has no plan"
                    + string.Concat(
                        obstacles.Distinct().Select(obstacle => $", as {obstacle.Task.Name} needs {obstacle.Need}"));
        }

        /// <summary>Writes one that has paused, but not its problem's goal, target and running nodes.</summary>
        public void Save(SaveWriter writer)
        {
            writer.Integers(failedHelpers.Span);
            writer.Integer(stage - AvoidingAll);
            writer.Integer(restarts);
            writer.Flag(Ended);
            writer.Flag(wasPaused);
            writer.Flag(stageBegun);
            writer.Bits(Problem.Avoided);
            bool hasResult = Ended || stage > AvoidingAll;
            writer.Integer((int)(hasResult ? Result : PlanResult.Limit));
            if (hasResult && IsFound)
            {
                Plan.Save(writer);
            }

            if (stageBegun)
            {
                writer.Wide(fingerprint);
                writer.Bits(Problem.Cooling);
                planner.Save(writer);
            }
        }

        /// <summary>Reads one whose problem has been set up as it was.</summary>
        public void Restore(SaveReader reader)
        {
            int tasks = design.Tasks.Length;
            failedHelpers.Clear();
            failedHelpers.PushAll(reader.Indices(tasks));
            stage = reader.Below(failedHelpers.Count - AvoidingAll) + AvoidingAll;
            reader.Require(stage == AvoidingAll || failedHelpers.Count > 0, "a search has no such stage");
            restarts = reader.UpTo(MaxRestarts);
            Ended = reader.Flag();
            wasPaused = reader.Flag();
            stageBegun = reader.Flag();
            reader.Bits(Problem.Avoided, tasks);
            Result = (PlanResult)reader.UpTo((int)PlanResult.Limit);
            if (IsFound)
            {
                Plan.Restore(reader, tasks);
                reader.Require(
                    PlanShape.IsSound(Plan, design.Tasks, Problem.Goal, Problem.Underway.Count)
                        && PlanShape.BeginsWith(Plan, Problem.Underway),
                    "a plan does not fit its tasks");
            }
            reader.Require(
                !Ended || (!stageBegun && Problem.Underway.Count + Problem.Kept.Count > 0),
                "a search has no such stage");
            if (stageBegun)
            {
                fingerprint = reader.Wide() | 1;
                reader.Bits(Problem.Cooling, tasks);
                int work = planner.Restore(reader, Problem);
                reader.Afterwards.Add(() => planner.Redo(work));
            }
        }

        private (CompiledTask, string)? FirstUnmet(CompiledTask task, Blackboard? target, BitSet seen)
        {
            if (seen[task.Index])
            {
                return null;
            }

            seen[task.Index] = true;
            if (task.Pick != null)
            {
                target = planner.Initial.Candidates(task) is { Count: > 0 } slots
                    ? planner.Initial.Boards.Original(slots[0])
                    : null;
            }

            if (ExpressionEvaluator.FirstUnmet(task.Needs, Problem.Own, target, Problem.Target) is { } condition)
            {
                return (task, condition.Label);
            }

            return task.Children.Select(child => FirstUnmet(design.Tasks[child], target, seen))
                .FirstOrDefault(unmet => unmet != null);
        }

        private void Restart()
        {
            for (int i = 0; i < failedHelpers.Count; i++)
            {
                Problem.Avoided[failedHelpers[i]] = true;
            }

            stage = AvoidingAll;
            stageBegun = Ended = wasPaused = false;
        }

        private bool RunPlanner(Budget budget)
        {
            long before = stageBegun ? planner.Work : 0;
            if (!stageBegun)
            {
                stageBegun = true;
                fingerprint = PlanCacheKey.None;
                StartPlanner();
            }
            bool done = planner.Run(allowance.Allow(MinWork));
            budget.Spend(planner.Work - before);
            return done || (!budget.IsSpent() && planner.Run(budget));
        }

        private void StartPlanner()
        {
            foreach (int task in design.CoolingTasks)
            {
                Problem.Cooling[task] = agent.Timers.IsCooling(task, null)
                    && !(Problem.Kept.Count > 0 && agent.Timers.CooledInThisRun(task));
            }

            planner.Start(Problem);
        }

        private void EndStage()
        {
            PlanResult result = planner.Result();
            bool found = result <= PlanResult.Satisfied;
            if (found || stage < 0)
            {
                Result = result;
                Plan.Copy(planner.Plan);
            }
            if (stage == AvoidingAll)
            {
                Ended = found || failedHelpers.Count == 0;
                Problem.Avoided.Clear();
            }
            else if (stage == AvoidingNone)
            {
                Ended = !found || failedHelpers.Count == 1;
            }
            else
            {
                Problem.Avoided[failedHelpers[stage]] = found;
                Ended = stage == failedHelpers.Count - 1;
            }
            stageBegun = false;
            if (!Ended && ++stage >= 0)
            {
                Problem.Avoided[failedHelpers[stage]] = true;
            }
        }
    }
}
