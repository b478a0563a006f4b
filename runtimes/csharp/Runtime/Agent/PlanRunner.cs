#nullable enable

namespace Ponder.Engine
{
    /// <summary>
    /// Where a plan stands. While verifying, its innermost task is done but for its post; while recovering, that
    /// has a failure to handle.
    /// </summary>
    internal enum RunPhase
    {
        Ready,
        Acting,
        Verifying,
        Recovering,
        Succeeded,
        Failed,
    }

    /// <summary>
    /// Carries out a plan: starts its tasks in turn, holds them to their conditions, and passes a failure up to a
    /// task that handles it. A game sets its inputs between frames, so whatever depends on what an action did waits
    /// for the next frame.
    /// </summary>
    internal sealed class PlanRunner
    {
        public readonly ActionRunner Action;
        public readonly DuringActions During;
        public readonly PlanCursor Cursor = new();
        public readonly TaskFailure Failure = new();
        public readonly PlanRepair Repair = new();

        /// <summary>The goal's.</summary>
        public TargetCore? Target;
        public RunPhase Phase;

        /// <summary>Whether a target has been removed since the plan was found.</summary>
        public bool MayHaveLostPick;

        private readonly AgentCore agent;
        private readonly Fallback fallback;
        private long frame;
        private bool guarded;
        private bool targetGone;

        /// <summary>
        /// Whether the helpers are to be chosen afresh before the next step, and whether that has found no plan.
        /// </summary>
        private bool replanDue;
        private bool replanFailed;

        public PlanRunner(AgentCore agent)
        {
            this.agent = agent;
            Action = new ActionRunner(agent, false);
            During = new DuringActions(agent);
            fallback = new Fallback(agent, this);
        }

        public Blackboard? TargetBoard => Target?.Board;

        /// <summary>Returns the first of a task's pre and while that does not hold, or null.</summary>
        public static CompiledCondition? UnmetCondition(
            CompiledTask task, Blackboard own, Blackboard? target, Blackboard? goalTarget) =>
            ExpressionEvaluator.FirstUnmet(task.Pre, own, target, goalTarget)
                ?? ExpressionEvaluator.FirstUnmet(task.Invariants, own, target, goalTarget);

        /// <summary>Returns what a pick has given a node of the plan, or else the goal's target.</summary>
        public TargetCore? TargetOf(int node) => TargetCore.Of(Cursor.Plan.Target(node)) ?? Target;

        public Blackboard? BoardOf(int node) => Cursor.Plan.Target(node) ?? TargetBoard;

        public void Aim(TargetCore? target)
        {
            Target = target;
            targetGone = target?.Removed == true;
        }

        /// <summary>Is told of each target that the game removes.</summary>
        public void Notice(TargetCore removed)
        {
            targetGone |= removed == Target;
            MayHaveLostPick = agent.Design.Tables.Picks;
        }

        public void Load(Plan plan)
        {
            Cursor.Clear();
            frame = 0;
            MayHaveLostPick = false;
            for (int node = 0; agent.Design.Tables.Picks && node < plan.Count; node++)
            {
                MayHaveLostPick |= plan.Target(node)?.IsGone == true;
            }

            Adopt(plan);
        }

        public void Adopt(Plan rest)
        {
            Cursor.Adopt(rest, agent.Design.Tasks);
            Repair.Release();
            agent.Claims.ReleaseUnused();
            replanDue = replanFailed = false;
            Phase = RunPhase.Ready;
        }

        /// <summary>
        /// Moves over to a new design, as its cursor does. A running action has the new args from its next step.
        /// </summary>
        public bool Migrate(DesignChanges changes)
        {
            bool alike = Cursor.Migrate(changes);
            if (alike)
            {
                guarded = Cursor.IsGuarded();
                if (Phase == RunPhase.Acting)
                {
                    Action.Task = Cursor.Innermost.Task;
                    Action.Args = Cursor.Args;
                }
                During.Migrate();
            }
            return alike;
        }

        /// <summary>Returns whether the agent is gone, or the goal's target while a step needs it.</summary>
        public bool IsOrphaned()
        {
            agent.NoticeRemovals();
            return agent.Despawned || (targetGone && NeedsGoalTarget());
        }

        /// <summary>Returns whether the goal or a node of its plan has that target.</summary>
        public bool Uses(TargetCore other)
        {
            bool used = other == Target;
            for (int node = 0; !used && node < Cursor.Plan.Count; node++)
            {
                used = TargetCore.Of(Cursor.Plan.Target(node)) == other;
            }

            return used;
        }

        public void Save(SaveWriter writer)
        {
            writer.Target(TargetBoard);
            writer.Integer((int)Phase);
            writer.Wide(frame);
            writer.Flag(MayHaveLostPick);
            writer.Flag(replanDue);
            writer.Flag(replanFailed);
            if (Phase is RunPhase.Verifying or RunPhase.Recovering)
            {
                Failure.Save(writer);
            }

            Cursor.Save(writer);
            During.Save(writer);
            Action.Save(writer);
        }

        public bool Restore(SaveReader reader, int goal)
        {
            Aim(reader.Target());
            Phase = (RunPhase)reader.UpTo((int)RunPhase.Recovering);
            frame = reader.Wide();
            MayHaveLostPick = reader.Flag();
            replanDue = reader.Flag();
            replanFailed = reader.Flag();
            if (Phase is RunPhase.Verifying or RunPhase.Recovering)
            {
                Failure.Restore(reader);
            }

            bool alike = Cursor.Restore(reader, goal);
            During.Restore(reader, alike);
            reader.Require(Action.Restore(reader) == (Phase == RunPhase.Acting), "an action does not suit its plan");
            if (alike)
            {
                reader.Require(SuitsCursor(), "a plan is in no state that it could be in");
                guarded = Cursor.IsGuarded();
                Action.Args = Phase == RunPhase.Acting ? Cursor.Args : Action.Args;
            }
            return alike;
        }

        /// <summary>Fails the task whose picked target is gone, if a step needs that.</summary>
        public void CheckPicks()
        {
            if (Phase <= RunPhase.Verifying && LostPick.Find(Cursor, Phase == RunPhase.Acting) is { } lost)
            {
                Action.Stop(Outcome.Running);
                Failure.Record(lost.Task, FailureCause.TargetGone, null, null);
                PropagateFailure(lost.Level);
            }
        }

        /// <summary>Settles what the last frame left open, and starts nothing.</summary>
        public void CatchUp()
        {
            if (Phase == RunPhase.Verifying)
            {
                FinishTasks(false);
            }

            for (bool paused = false; !paused && Phase == RunPhase.Recovering && !IsOrphaned();)
            {
                paused = !fallback.Recover(Cursor.Innermost, frame);
            }
        }

        /// <summary>Goes on until an action has been started, the plan has ended or a frame must pass.</summary>
        public void Proceed()
        {
            for (CatchUp(); Phase == RunPhase.Ready && !IsOrphaned(); CatchUp())
            {
                if (!IsStill(RunPhase.Ready))
                {
                    continue;
                }

                if (!Cursor.HasNext)
                {
                    FinishTasks(false);
                }
                else if (replanDue && !Cursor.IsInHelper() ? !Replan() : StartNext())
                {
                    return;
                }
            }
        }

        public void Step(double seconds)
        {
            // Most steps have nothing to watch. In a crowd, each object that they leave alone is a cache miss saved.
            if (Phase != RunPhase.Acting || guarded)
            {
                agent.Perception.RefreshForPlan();
                CatchUp();
                if (Phase <= RunPhase.Acting)
                {
                    Watch();
                }

                Proceed();
                for (int level = 0; level < Cursor.Depth; level++)
                {
                    Cursor.Frames[level].Elapsed += seconds;
                }

                FailForDuring(During.IsEmpty || IsOrphaned() ? DuringActions.None : During.Step(seconds));
            }
            if (IsStill(RunPhase.Acting))
            {
                EndActionIfDone(Action.Step(seconds));
                for (int level = 0; guarded && Phase == RunPhase.Acting && level < Cursor.Depth; level++)
                {
                    if (Cursor.Frames[level].IsOverdue)
                    {
                        Fail(level, FailureCause.Timeout, null);
                    }
                }
            }
            frame++;
        }

        /// <summary>
        /// Gives up the plan, and returns how it ended: cut short, unless stopping its action throws.
        /// </summary>
        public Outcome Abandon()
        {
            bool unreported = Phase == RunPhase.Recovering;
            Phase = RunPhase.Ready;
            Cursor.Clear();
            Repair.Release();
            if (unreported && agent.HasListeners)
            {
                agent.Emit(
                    new AgentEvent(
                        agent,
                        EventKind.Failure,
                        Failure.Origin,
                        null,
                        Failure.Report(Failure.Origin, null),
                        Failure.Thrown));
            }

            Outcome outcome = Action.Stop(Outcome.Running);
            During.StopFrom(0);
            agent.Claims.ReleaseUnused();
            if (outcome == Outcome.Failure)
            {
                Failure.Record(Action.Task, FailureCause.Action, null, Action);
            }

            return outcome;
        }

        /// <summary>
        /// Leaves the task at that level, which has failed, and each around it that has no other way to go on.
        /// </summary>
        public void PropagateFailure(int level)
        {
            Repair.Release();
            for (Phase = RunPhase.Failed; Phase == RunPhase.Failed && level >= 0; level--)
            {
                // A task that has not started has no level of its own to leave.
                if (level < Cursor.Depth
                    && Leave(level) is { } failed
                    && Cursor.Plan.IsHelper(failed.Node)
                    && Failure.BlamesTask)
                {
                    agent.Timers.HelperFailed(failed.Task.Index);
                }

                Phase = level > 0 && Cursor.Innermost.Task.Kind != TaskKind.Compound ? RunPhase.Recovering : Phase;
            }
        }

        private bool SuitsCursor()
        {
            TaskKind? inner = Cursor.Depth == 0 ? null : Cursor.Innermost.Task.Kind;
            return Phase switch
            {
                RunPhase.Acting =>
                    inner == TaskKind.Simple
                        && Cursor.Step == Cursor.Innermost.Node
                        && Action.Task == Cursor.Innermost.Task,
                RunPhase.Verifying => inner != null && !Cursor.HasNext,
                RunPhase.Recovering => inner is TaskKind.Abstract or TaskKind.Recursive,
                _ => inner != TaskKind.Simple,
            };
        }

        /// <summary>
        /// Returns whether it may go on in that phase, after the game has had a chance to remove targets.
        /// </summary>
        private bool IsStill(RunPhase expected)
        {
            if (!IsOrphaned() && MayHaveLostPick)
            {
                CheckPicks();
            }

            return Phase == expected && !IsOrphaned();
        }

        private bool NeedsGoalTarget() =>
            !agent.Design.Tables.Picks
                || (Phase == RunPhase.Acting && Cursor.Plan.Target(Cursor.Step) == null)
                || Cursor.HasLaterStepWith(null);

        /// <summary>Returns whether that called on an action.</summary>
        private bool StartNext()
        {
            TaskFrame started = Cursor.EnterNext();
            started.Begin(frame);
            bool step = started.Task.Kind == TaskKind.Simple;
            CompiledCondition? unmet = UnmetCondition(started.Task, agent.Board, BoardOf(started.Node), TargetBoard);
            if (unmet != null || (step && replanFailed))
            {
                Fail(Cursor.Depth - 1, unmet != null ? FailureCause.Pre : FailureCause.Replan, unmet);
            }
            else if (!step)
            {
                fallback.WatchEarlierOptions(started);
            }
            else
            {
                Phase = RunPhase.Acting;
                guarded = Cursor.IsGuarded();
                FailForDuring(guarded ? During.Start() : DuringActions.None);
                if (IsStill(RunPhase.Acting))
                {
                    EndActionIfDone(Action.Start(started.Task, Cursor.Args, TargetOf(started.Node)));
                }

                return true;
            }
            return false;
        }

        /// <summary>Returns false if its search has paused.</summary>
        private bool Replan()
        {
            if (!Repair.Replan(agent))
            {
                return false;
            }

            Plan? rest = Repair.Take(agent);
            if (rest != null)
            {
                Adopt(rest);
            }

            Repair.Release();
            replanDue = false;
            replanFailed = rest == null;
            return true;
        }

        private void FailForDuring(int level)
        {
            if (level != DuringActions.None)
            {
                Action.Stop(Outcome.Running);
                PropagateFailure(level);
            }
        }

        private void EndActionIfDone(Outcome reached)
        {
            if (reached == Outcome.Running)
            {
                return;
            }

            if (Action.Stop(reached) == Outcome.Success)
            {
                if (!During.IsEmpty)
                {
                    During.StopFrom(Cursor.DepthWithSteps());
                }

                replanDue = agent.Active.Goal!.Replans;
                agent.Perception.RefreshForPlan();
                FinishTasks(true);
            }
            else
            {
                Failure.Record(Action.Task, FailureCause.Action, null, Action);
                PropagateFailure(Cursor.Depth - 1);
            }
        }

        /// <summary>Leaves each task that has nothing more to do.</summary>
        private void FinishTasks(bool inputsMayLag)
        {
            while (!Cursor.HasNext && Cursor.Depth > 0)
            {
                CompiledTask task = Cursor.Innermost.Task;
                if (FirstUnmet(task.Post, Cursor.Innermost) is { } unmet)
                {
                    Failure.Record(task, FailureCause.Post, unmet, null);
                    Phase = inputsMayLag ? RunPhase.Verifying : RunPhase.Recovering;
                    if (!inputsMayLag && task.Kind != TaskKind.Recursive)
                    {
                        PropagateFailure(Cursor.Depth - 1);
                    }

                    return;
                }
                agent.Timers.Succeeded(task);
                Leave(Cursor.Depth - 1);
                if (Repair.Level >= Cursor.Depth)
                {
                    Repair.Release();
                }
            }
            Phase = Cursor.HasNext ? RunPhase.Ready : RunPhase.Succeeded;
        }

        /// <summary>
        /// Looks at the running tasks from the outside in, since what ends an outer one makes those inside it
        /// irrelevant.
        /// </summary>
        private void Watch()
        {
            bool free = Cursor.IsInterruptible();
            for (int level = 0; level < Cursor.Depth; level++)
            {
                TaskFrame running = Cursor.Frames[level];
                CompiledCondition? unmet = FirstUnmet(running.Task.Invariants, running);
                if (unmet != null || running.IsOverdue)
                {
                    Fail(level, unmet != null ? FailureCause.While : FailureCause.Timeout, unmet);
                    return;
                }
                if (fallback.SeesOpening(running, free))
                {
                    free = fallback.GoBack(level);
                }
            }
            if (free && !(replanDue && Phase == RunPhase.Ready))
            {
                // If a search was paused, its option has closed again.
                Repair.Release();
            }
        }

        private CompiledCondition? FirstUnmet(CompiledCondition[] conditions, TaskFrame running) =>
            conditions.Length == 0
                ? null
                : ExpressionEvaluator.FirstUnmet(conditions, agent.Board, BoardOf(running.Node), TargetBoard);

        private TaskFrame Leave(int level)
        {
            During.StopFrom(level);
            TaskFrame left = Cursor.Leave(level);
            agent.Claims.ReleaseUnused();
            return left;
        }

        private void Fail(int level, FailureCause cause, CompiledCondition? unmet)
        {
            Action.Stop(level == Cursor.Depth - 1 ? Outcome.Failure : Outcome.Running);
            Failure.Record(Cursor.Frames[level].Task, cause, unmet, Phase == RunPhase.Acting ? Action : null);
            PropagateFailure(level);
        }
    }
}
