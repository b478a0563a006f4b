#nullable enable

using System;

namespace Ponder.Engine
{
    /// <summary>An agent's current goal, from when it is chosen until it ends.</summary>
    internal sealed class ActiveGoal
    {
        public CompiledTask? Goal;
        public bool Forced;

        /// <summary>
        /// What a new design or profile has done to the goal, until the agent has recovered from that.
        /// </summary>
        public bool PlanChanged;

        private readonly AgentCore agent;
        private readonly PlanRunner runner;
        private string? whyDropped;

        public ActiveGoal(AgentCore agent)
        {
            this.agent = agent;
            runner = agent.Runner;
        }

        public bool NeedsRecovery => whyDropped != null || PlanChanged;

        public static string Label(string task, string? target) => target == null ? task : $"{task} → {target}";

        public string Label() => Label(Goal!.Name, runner.Target?.Id);

        /// <summary>
        /// Drops the current goal for another and its plan, or for none. It starts no action, and the plan's claims
        /// must have been taken. The reason is null if there is no listener.
        /// </summary>
        public void SwitchTo(CompiledTask? next, TargetCore? target, Plan plan, Func<string>? reason, bool byForce)
        {
            AgentEvent? change = reason == null
                ? null
                : new AgentEvent(agent, EventKind.Switch, next?.Name, target, reason).After(Goal, runner.Target);
            if (change != null)
            {
                // The frame that an observer makes now is that of this choice.
                Forced = byForce;
                agent.Brain.Events.NotifyObservers(change, true);
            }
            agent.Claims.Switching = true;
            try
            {
                End(Outcome.Running);
            }
            finally
            {
                agent.Claims.Switching = false;
            }
            if (next != null)
            {
                Goal = next;
                runner.Aim(target);
                runner.Load(plan);
                agent.Timers.Began(next.Index);
                Forced = byForce;
            }
            agent.Claims.ReleaseUnused();
            if (change != null)
            {
                agent.Brain.Events.NotifyListeners(change);
            }
        }

        public void EndIfDone()
        {
            if (runner.Phase is RunPhase.Succeeded or RunPhase.Failed)
            {
                Finish(runner.Phase == RunPhase.Succeeded ? Outcome.Success : Outcome.Failure);
            }
        }

        /// <summary>
        /// Ends the goal if its agent or a target that it needs is gone, or fails the task that picked one. An action
        /// that used its target up still gets the check of its post.
        /// </summary>
        public void CheckTargets()
        {
            if (Goal != null && !runner.IsOrphaned() && runner.MayHaveLostPick)
            {
                runner.CheckPicks();
                EndIfDone();
            }
            if (Goal != null && runner.IsOrphaned() && (agent.Despawned || runner.Phase != RunPhase.Verifying))
            {
                Drop(agent.Despawned ? "the agent is gone" : "its target is gone");
            }
        }

        /// <summary>Moves over to the brain's new design. It calls nothing of the game's.</summary>
        public void Migrate(DesignChanges changes)
        {
            if (Goal != null && whyDropped == null && Keep(changes.Position(Goal.Index), "design"))
            {
                PlanChanged = PlanChanged || !runner.Migrate(changes);
                TakeClaims(false);
            }
        }

        public void CheckProfile()
        {
            if (Goal != null && whyDropped == null)
            {
                Keep(Goal.Index, "profile");
            }
        }

        /// <summary>Takes the places that it had under another design, or before it was saved.</summary>
        public void TakeClaims(bool owed)
        {
            if (Goal != null && whyDropped == null && !agent.Claims.TakeAgain(Goal.Index, owed))
            {
                whyDropped = "there is no place for it in a target that it claims";
            }
        }

        public void RecoverFromSwap()
        {
            if (!NeedsRecovery)
            {
                return;
            }

            string? why = whyDropped;
            whyDropped = null;
            PlanChanged = false;
            if (why != null)
            {
                Drop(why);
            }
            else if (runner.Abandon() == Outcome.Failure)
            {
                Finish(Outcome.Failure);
            }
            else
            {
                agent.Perception.Refresh();
                PlanSearch search = agent.Design.TakeSearch();
                int task = Goal!.Index;
                if (search.Solve(agent, task, runner.TargetBoard)
                    && agent.Claims.Take(task, runner.TargetBoard, search.Plan))
                {
                    runner.Load(search.Plan);
                    agent.Note(Label() + " starts over, as the new design changes its tasks");
                }
                else
                {
                    Drop("it has no plan in the new design");
                }

                search.Release();
            }
        }

        /// <summary>Ends the goal with no cooldown.</summary>
        public void Drop(string why)
        {
            CompiledTask? dropped = Goal;
            TargetCore? target = runner.Target;
            Finish(Outcome.Running);
            if (dropped != null && agent.HasListeners)
            {
                agent.Emit(
                    new AgentEvent(agent, EventKind.Switch, null, null, Told(dropped, target, "is dropped: ", why))
                        .After(dropped, target));
            }
        }

        public void Save(SaveWriter writer)
        {
            writer.Integer(Goal?.Index ?? -1);
            if (Goal != null)
            {
                writer.Flag(Forced);
                runner.Save(writer);
            }
        }

        public void Restore(SaveReader reader)
        {
            int old = reader.TaskOrNone();
            if (old >= 0)
            {
                int position = reader.Changes.Position(old);
                Goal = position >= 0
                    ? agent.Design.Tasks[position]
                    : new CompiledTask { Name = reader.Changes.Before.Tasks[old].Name };
                Forced = reader.Flag();
                PlanChanged = !runner.Restore(reader, position);
                Keep(position, "design");
            }
        }

        private static Func<string> Told(CompiledTask goal, TargetCore? target, string what, string why)
        {
            string? id = target?.Id;
            return () => $"{Label(goal.Name, id)} {what}{why}";
        }

        /// <summary>Returns whether the agent still has the goal, at that position, for its target.</summary>
        private bool Keep(int position, string changed)
        {
            CompiledGoal? same = agent.Perception.Context.Profile.Goal(position);
            Blackboard? target = runner.TargetBoard;
            if (same == null || (target == null ? same.Targeted : !same.Takes(target.Kind)))
            {
                whyDropped = $"the new {changed} does not have it for this agent";
                return false;
            }
            Goal = agent.Design.Tasks[position];
            return true;
        }

        /// <summary>Ends the goal, with no other to follow.</summary>
        private void Finish(Outcome reached)
        {
            End(reached);
            if (agent.Brain.Roster.IdleFirst)
            {
                agent.Brain.Roster.Hurry(agent);
            }
        }

        private void End(Outcome reached)
        {
            CompiledTask? ended = Goal;
            TargetCore? target = runner.Target;
            if (ended == null)
            {
                return;
            }

            Goal = null;
            runner.Aim(null);
            agent.Perception.Targets.ForgetGone();
            Forced = false;
            Outcome outcome = runner.Abandon() == Outcome.Failure ? Outcome.Failure : reached;
            agent.Timers.Ended(agent.Perception.Context.Profile, target?.Id, outcome);
            if (outcome == Outcome.Success && agent.HasListeners)
            {
                agent.Emit(
                    new AgentEvent(agent, EventKind.Success, ended.Name, target, Told(ended, target, "succeeded", "")));
            }
            else if (outcome == Outcome.Failure && agent.HasListeners)
            {
                agent.Emit(
                    new AgentEvent(
                        agent,
                        EventKind.Failure,
                        ended.Name,
                        target,
                        runner.Failure.Report(ended.Name, target?.Id),
                        runner.Failure.Thrown));
            }
        }
    }
}
