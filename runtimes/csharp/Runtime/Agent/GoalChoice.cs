#nullable enable

using System;
using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>What a think has chosen, until the agent takes it up. It is reused.</summary>
    internal sealed class GoalChoice
    {
        /// <summary>It is empty if the agent is to have no goal.</summary>
        public readonly Candidate Row = new();
        public readonly Plan Plan = new();

        /// <summary>
        /// These wait until the think stops, since a listener may change what there is to choose from.
        /// </summary>
        public readonly Queue<AgentEvent> Notes = new();
        public double Score;

        /// <summary>NaN for a goal that can no longer win.</summary>
        public double CurrentScore;
        public bool PassedOver;
        public bool Drawn;

        public bool Uses(Blackboard target)
        {
            bool used = Row.Target == target;
            for (int node = 0; !used && !Row.IsEmpty && node < Plan.Count; node++)
            {
                used = Plan.Target(node) == target;
            }

            return used;
        }

        /// <summary>Returns false if another agent has taken a place that it needs.</summary>
        public bool TakeClaims(AgentCore agent) => Row.IsEmpty || agent.Claims.Take(Row.Goal.Task, Row.Target, Plan);

        /// <summary>Switches the agent over, and starts its first action.</summary>
        public void TakeUp(AgentCore agent)
        {
            CompiledTask? goal = Row.IsEmpty ? null : agent.Design.Tasks[Row.Goal.Task];
            Func<string>? reason = agent.HasListeners ? Reason(agent, goal) : null;
            Report(agent);
            agent.Active.SwitchTo(goal, TargetCore.Of(Row.Target), Plan, reason, false);
            if (agent.Active.Goal != null)
            {
                agent.Runner.Proceed();
                agent.Active.EndIfDone();
            }
        }

        public void Report(AgentCore agent)
        {
            while (Notes.Count > 0)
            {
                agent.Emit(Notes.Dequeue());
            }
        }

        private Func<string> Reason(AgentCore agent, CompiledTask? goal)
        {
            CompiledTask? current = agent.Active.Goal;
            (string? target, string? currentTarget) = (Row.Target?.Id, agent.Runner.Target?.Id);
            (double score, double currentScore, bool drawn, bool passedOver) = (Score, CurrentScore, Drawn, PassedOver);
            bool byPriority = goal != null
                && current != null
                && Row.Goal.Priority > agent.Perception.Context.Profile.Goal(current.Index)?.Priority;
            return Text;

            string Text()
            {
                string replaced = current == null ? "" : ActiveGoal.Label(current.Name, currentTarget);
                string planned = passedOver ? " that has a plan" : "";
                if (goal == null)
                {
                    return $"{replaced} is dropped: no goal{planned} scores above its minScore";
                }

                string taken = $"{ActiveGoal.Label(goal.Name, target)} ({Rounding.Brief(score)})";
                string how = drawn ? ", drawn for variety" : "";
                if (current == null)
                {
                    return $"{taken} starts{(drawn ? how : ", as the best goal" + planned)}";
                }

                if (double.IsNaN(currentScore))
                {
                    return $"{taken} replaces {replaced}, which is no longer above its minScore"
                        + (drawn ? "; it was drawn for variety" : "");
                }

                return $"{taken} {(byPriority ? "has a higher priority than" : "outscores")} {replaced} "
                    + $"({Rounding.Brief(currentScore)}){how}";
            }
        }
    }
}
