#nullable enable

using System;
using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>
    /// What one agent knows, in the form that goals are scored from: its targets, the game's answers, and what has
    /// no plan.
    /// </summary>
    internal sealed class Perception : ICooldowns
    {
        public readonly AgentTargets Targets;
        public readonly NoPlanCache NoPlans = new();
        public ScoringContext Context;
        private readonly AgentCore agent;
        private KeptAnswers? kept;

        /// <summary>The version of the claims that its targets are marked for.</summary>
        private long claimsSeen;
        private bool skippingNoPlans;
        private bool asking;

        public Perception(AgentCore agent, AgentProfile profile)
        {
            this.agent = agent;
            Targets = new AgentTargets(agent);
            Context = new ScoringContext(profile, agent.Board, this);
        }

        private KeptAnswers Kept => kept ??= new KeptAnswers(agent.Timers);

        public TargetCore Add(string id, string kind)
        {
            RefuseWhileAsking();
            claimsSeen = -1;
            return Targets.Add(id, kind);
        }

        public void Remove(TargetCore target)
        {
            RefuseWhileAsking();
            if (Targets.Remove(target))
            {
                agent.Settle();
            }
        }

        /// <summary>
        /// Brings everything up to now: the runtime's own inputs, the shared targets and the claims. The game is asked
        /// afresh.
        /// </summary>
        public void Refresh(ViewPool? views = null)
        {
            RefreshValues(true);
            LookAround(views);
            MarkCurrent();
        }

        /// <summary>Adds the shared targets, if it has not yet in this call, and marks those that are taken.</summary>
        public void LookAround(ViewPool? views = null)
        {
            List<Blackboard> boards = Context.Own.Targets;
            if (Targets.Gather(views ?? agent.Design.Views))
            {
                claimsSeen = -1;
                for (int i = Targets.OwnCount; i < boards.Count; i++)
                {
                    Targets[i].Refresh();
                }

                NoPlans.Prune(agent);
            }
            ClaimTable claims = agent.Brain.Claims;
            if (claimsSeen != claims.Version && agent.Design.Tables.Claims)
            {
                claimsSeen = claims.Version;
                foreach (Blackboard board in boards)
                {
                    board.IsTaken = claims.IsTaken(board, agent);
                }
            }
        }

        public void MarkCurrent()
        {
            Context.CurrentTask = agent.Active.Goal?.Index ?? ScoringContext.NoTask;
            Context.CurrentTarget = agent.Runner.TargetBoard;
        }

        public bool IsCooling(int task, Blackboard? target) =>
            agent.Timers.IsCooling(task, target) || (skippingNoPlans && NoPlans.Failure(task, target) != null);

        /// <summary>
        /// Refreshes only what a plan reads: its own inputs and one target's, or all if a formula or a pick reads them.
        /// </summary>
        public void RefreshForPlan()
        {
            CompiledDesign tables = agent.Design.Tables;
            RefreshValues(tables.RulesReadAllTargets || tables.Picks);
            if (tables.RulesReadAllTargets)
            {
                LookAround();
            }
        }

        public void FillTimerInputs()
        {
            foreach (CompiledInput input in agent.Design.TimerInputs)
            {
                Context.Own[input.Slot] = agent.Timers.ValueOf(input, agent.Design.Tasks);
            }
        }

        /// <summary>Takes another profile, or the same in the brain's new design.</summary>
        public void SetProfile(AgentProfile profile)
        {
            Blackboard before = Context.Own;
            Context = new ScoringContext(profile, agent.Board, this);
            if (before != agent.Board)
            {
                foreach (Blackboard old in before.Targets)
                {
                    agent.Board.Add(TargetCore.Of(old)!.Board);
                }
            }

            claimsSeen = -1;
            NoPlans.Clear();
        }

        /// <summary>Returns the score of a row that was ranked earlier, or NaN if it cannot win now.</summary>
        public double Rescore(Candidate row) =>
            row.Target?.IsGone == true ? double.NaN : GoalScoring.EligibleScore(row.Goal, Context, row.Target);

        /// <summary>Finds the best row that is not known to have no plan.</summary>
        public void FindContender(CandidateQueue scratch, Candidate best)
        {
            skippingNoPlans = true;
            scratch.Decide(Context, best);
            skippingNoPlans = false;
        }

        public double Ask(int slot, TargetCore? target)
        {
            AskedInput input = agent.Brain.Callbacks.Asked(target != null, slot);
            double answer = double.NaN;
            asking = true;
            try
            {
                answer = input.Function(agent, target);
            }
            catch (Exception e)
            {
                ReportUnknown($"the {input.Noun} \"{input.Name}\"", e);
            }
            finally
            {
                asking = false;
            }
            if (input.KeepSeconds > 0)
            {
                Kept.Put(input.Key, target?.Id, answer, agent.Timers.Now + input.KeepSeconds);
            }

            return answer;
        }

        public void AskNearby(Action<AgentCore> source)
        {
            asking = true;
            try
            {
                source(agent);
            }
            catch (Exception e)
            {
                agent.EmitError("the source of nearby targets", e);
            }
            finally
            {
                asking = false;
            }
        }

        /// <summary>Takes the blackboard of a target, or with null the agent's.</summary>
        public void ForgetAnswers(Blackboard board, TargetCore? target)
        {
            CallbackRegistry callbacks = agent.Brain.Callbacks;
            foreach (AskedInput input in target == null ? callbacks.OwnAsked : callbacks.TargetAsked)
            {
                board[input.Slot] = kept == null || input.KeepSeconds == 0
                    ? Blackboard.Unasked
                    : kept.Get(input.Key, target?.Id);
            }
        }

        public void RefuseWhileAsking()
        {
            if (asking)
            {
                throw new InvalidOperationException("a predicate or a sensor may not change its agent");
            }
        }

        public void Save(SaveWriter writer)
        {
            writer.List(agent.Board.Targets, writer.Target);
            NoPlans.Save(writer);
            if (kept == null)
            {
                writer.Integer(0);
            }
            else
            {
                kept.Save(writer);
            }
        }

        public void Restore(SaveReader reader)
        {
            claimsSeen = -1;
            Targets.Restore(reader);
            NoPlans.Restore(reader);
            for (int left = reader.Count(21); left > 0; left--)
            {
                Kept.Put(reader.Text(), reader.OptionalText(), reader.Number(), reader.Number());
            }
        }

        private void ReportUnknown(string thrower, Exception thrown)
        {
            agent.EmitError(thrower, thrown);
            agent.Emit(
                AgentEvent.Note(agent, () => $"{thrower} is unknown: it threw {AgentEvent.Brief(thrown)}", thrown));
        }

        private void RefreshValues(bool allTargets)
        {
            CallbackRegistry callbacks = agent.Brain.Callbacks;
            bool asksOfTargets = callbacks.TargetAsked.Length > 0;
            Blackboard own = Context.Own;
            FillTimerInputs();
            own.Asks = asksOfTargets || callbacks.OwnAsked.Length > 0;
            ForgetAnswers(own, null);
            agent.Runner.Target?.Refresh();
            for (int i = asksOfTargets ? 0 : Targets.OwnCount; allTargets && i < own.Targets.Count; i++)
            {
                Targets[i].Refresh();
            }
        }
    }
}
