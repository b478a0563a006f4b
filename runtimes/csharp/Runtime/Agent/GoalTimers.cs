#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;

namespace Ponder.Engine
{
    /// <summary>
    /// One agent's clock and timers: when each goal last ran, and which goals and other tasks are cooling down.
    /// </summary>
    internal sealed class GoalTimers
    {
        /// <summary>
        /// Ten steps of 0.1 seconds add up to a little less than 1, and must still count as a second.
        /// </summary>
        public const double TimeTolerance = 1e-6;

        public double Now;

        /// <summary>How many goals it has begun.</summary>
        public long Runs;

        private GoalRecord?[] records;
        private double lastCooldownEnd = double.NegativeInfinity;
        private int latest = ScoringContext.NoTask;
        private double latestBegan;
        private bool running;
        private bool helperFailed;

        public GoalTimers(int tasks, double now)
        {
            Now = now;
            records = new GoalRecord[tasks];
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool IsInFuture(double time) => time - Now > TimeTolerance;

        /// <summary>
        /// Returns each task that is cooling down, with the id of the target that this applies to, or null for all.
        /// </summary>
        public IEnumerable<(int Task, string? Target)> Cooling()
        {
            for (int task = 0; task < records.Length; task++)
            {
                if (records[task] is { } record)
                {
                    if (IsInFuture(record.CoolingUntil))
                    {
                        yield return (task, null);
                    }

                    foreach ((string id, double until) in record.CoolingTargets)
                    {
                        if (IsInFuture(until))
                        {
                            yield return (task, id);
                        }
                    }
                }
            }
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool IsCooling(int task, Blackboard? target) =>
            IsInFuture(lastCooldownEnd) && records[task] is { } record && IsCooling(record, target?.Id);

        /// <summary>
        /// Returns the value of <c>agent.goal</c>, <c>agent.goalTime</c> or an <c>agent.since.GOAL</c>.
        /// </summary>
        public double ValueOf(CompiledInput input, CompiledTask[] tasks)
        {
            if (input.Source == InputSource.TimeSince)
            {
                return running && input.Task == latest
                    ? 0
                    : Now - (records[input.Task]?.LastRan ?? double.NegativeInfinity);
            }

            if (latest == ScoringContext.NoTask)
            {
                return 0;
            }

            return input.Source == InputSource.Goal
                ? tasks[latest].GoalOption
                : (running ? Now : RecordOf(latest).LastRan) - latestBegan;
        }

        public void Began(int goal)
        {
            RecordOf(goal);
            Runs++;
            latest = goal;
            latestBegan = Now;
            running = true;
            helperFailed = false;
        }

        /// <summary>Starts the cooldown of a task that has succeeded, if it has one and is no goal.</summary>
        public void Succeeded(CompiledTask task)
        {
            if (task.Cooldown > 0)
            {
                CoolDown(RecordOf(task.Index), null, task.Cooldown);
                RecordOf(task.Index).CooledInRun = Runs;
            }
        }

        public bool CooledInThisRun(int task) => records[task]?.CooledInRun == Runs;

        public void HelperFailed(int helper)
        {
            helperFailed = true;
            RecordOf(latest).FailedHelpers.MoveToFront(helper);
        }

        /// <summary>
        /// Returns the helpers that a goal's next plan should do without. They add up while run after run fails on one.
        /// </summary>
        public IntStack? FailedHelpers(int goal) => records[goal]?.FailedHelpers;

        public void Ended(AgentProfile profile, string? target, Outcome outcome)
        {
            running = false;
            if (latest == ScoringContext.NoTask)
            {
                // A new design has removed it.
                return;
            }
            GoalRecord record = RecordOf(latest);
            record.LastRan = Now;
            if (outcome == Outcome.Success || !helperFailed)
            {
                record.FailedHelpers.Clear();
            }

            if (outcome != Outcome.Running && profile.Goal(latest) is { } goal)
            {
                CoolDown(
                    record,
                    outcome == Outcome.Success ? null : target,
                    outcome == Outcome.Success ? goal.Cooldown : goal.Retry);
            }
        }

        /// <summary>Carries everything over to another design, by the names of its tasks.</summary>
        public void Migrate(DesignChanges changes)
        {
            GoalRecord?[] old = records;
            records = new GoalRecord[changes.After.Tasks.Length];
            for (int task = 0; task < old.Length; task++)
            {
                if (old[task] is { } record && changes.Position(task) >= 0)
                {
                    record.MoveHelpers(record.FailedHelpers.Span.ToArray(), changes);
                    records[changes.Position(task)] = record;
                }
            }

            latest = changes.Position(latest);
        }

        public void Save(SaveWriter writer)
        {
            writer.Number(Now);
            writer.Integer(latest);
            writer.Number(latestBegan);
            writer.Flag(running);
            writer.Flag(helperFailed);
            writer.Wide(Runs);
            writer.List(
                Enumerable.Range(0, records.Length).Where(task => records[task] != null),
                task =>
                {
                    writer.Integer(task);
                    RecordOf(task).Save(writer, this);
                });
        }

        public void Restore(SaveReader reader)
        {
            Now = reader.Number(0, double.MaxValue, "a time");
            latest = reader.Changes.Position(reader.TaskOrNone());
            latestBegan = reader.Number();
            running = reader.Flag();
            helperFailed = reader.Flag();
            Runs = reader.Wide();
            for (int left = reader.Count(36); left > 0; left--)
            {
                int task = reader.Changes.Position(reader.Task());
                lastCooldownEnd =
                    Math.Max(lastCooldownEnd, (task < 0 ? new GoalRecord() : RecordOf(task)).Restore(reader));
            }
        }

        private GoalRecord RecordOf(int task) => records[task] ??= new GoalRecord();

        private bool IsCooling(GoalRecord record, string? target)
        {
            foreach ((string id, double until) in record.CoolingTargets)
            {
                if (id == target && IsInFuture(until))
                {
                    return true;
                }
            }

            return IsInFuture(record.CoolingUntil);
        }

        private void CoolDown(GoalRecord record, string? target, double seconds)
        {
            lastCooldownEnd = Math.Max(lastCooldownEnd, Now + seconds);
            if (target == null)
            {
                record.CoolingUntil = Now + seconds;
                return;
            }
            List<(string Id, double Until)> cooling = record.CoolingTargets;
            for (int i = cooling.Count - 1; i >= 0; i--)
            {
                if (cooling[i].Id == target || !IsInFuture(cooling[i].Until))
                {
                    cooling.RemoveAt(i);
                }
            }

            cooling.Add((target, Now + seconds));
        }
    }
}
