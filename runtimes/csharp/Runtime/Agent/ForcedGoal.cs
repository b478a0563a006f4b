#nullable enable

using System.Collections.Generic;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>
    /// An order that an agent take up a goal, whatever its score or cooldown, and keep it until it ends. It is kept
    /// by name, as the design may change while it waits for a task that cannot be interrupted.
    /// </summary>
    internal sealed class ForcedGoal
    {
        public const string Editor = "the editor";
        public const string Game = "the game";

        public readonly string GoalName;

        /// <summary>Null for a goal that takes none, or to leave the choice to the agent.</summary>
        public readonly string? TargetId;
        public readonly string By;

        public ForcedGoal(string goalName, string? targetId, string by)
        {
            GoalName = goalName;
            TargetId = targetId;
            By = by;
        }

        public static void Cancel(AgentCore agent, string by)
        {
            string? cancelled = agent.PendingForce is { } waiting
                ? ActiveGoal.Label(waiting.GoalName, waiting.TargetId)
                : agent.Active.Forced ? agent.Active.Label() : null;
            agent.PendingForce = null;
            agent.Active.Forced = false;
            if (cancelled != null)
            {
                agent.Note($"{by} lets go of {cancelled}");
            }
        }

        /// <summary>Throws if the design has no such goal.</summary>
        public CompiledTask Task(LoadedDesign design)
        {
            CompiledTask task = design.Tables.Task(GoalName)
                ?? throw new DesignException("there is " + Names.No("goal", GoalName, design.GoalNames));
            return task.IsGoal ? task : throw new DesignException($"\"{GoalName}\" is not a goal, as it has no score");
        }

        /// <summary>Gives the agent the goal, on the best target that has a plan.</summary>
        public void Apply(AgentCore agent)
        {
            CompiledTask task = Task(agent.Design);
            CompiledGoal goal = GoalOf(agent, task);
            agent.Perception.Refresh();
            string? refusal = null;
            TargetCore?[] targets = Targets(agent, goal, task.Name);
            PlanSearch search = agent.Design.TakeSearch();
            foreach (TargetCore? target in targets)
            {
                string label = ActiveGoal.Label(task.Name, target?.Id);
                bool taken = goal.Claims && target != null && agent.Brain.Claims.IsTaken(target.Board, agent);
                if (!taken && search.Solve(agent, goal.Task, target?.Board))
                {
                    Take(agent, task, target, search.Plan, $"{label} is forced by {By}");
                    search.Release();
                    return;
                }
                refusal ??= $"{label} cannot be forced: {(taken ? "others have claimed it" : search.WhyNot()())}";
            }
            search.Release();
            throw new DesignException(
                refusal ?? $"{task.Name} cannot be forced: {agent.Name} knows of no target for it");
        }

        private static CompiledGoal GoalOf(AgentCore agent, CompiledTask task)
        {
            string why = agent.Design.Tables.AllGoals.Goal(task.Index) == null
                ? "it is muted"
                : $"the profile {agent.Profile.Name} does not have it";
            return agent.Perception.Context.Profile.Goal(task.Index)
                ?? throw new DesignException($"{task.Name} cannot be forced: {why}");
        }

        private void Take(AgentCore agent, CompiledTask task, TargetCore? target, Plan plan, string forced)
        {
            ActiveGoal active = agent.Active;
            agent.PendingForce = null;
            agent.DropSelector();
            if (task == active.Goal && target == agent.Runner.Target)
            {
                active.Forced = true;
                agent.Note(forced + ", and carries on");
            }
            else if (agent.Runner.Cursor.IsInterruptible() && agent.Claims.Take(task.Index, target?.Board, plan))
            {
                string replaced = active.Goal == null ? "" : ", in place of " + active.Label();
                active.SwitchTo(task, target, plan, () => forced + replaced, true);
            }
            else
            {
                agent.PendingForce = this;
                agent.Note(forced + ", and waits for a task that cannot be interrupted");
            }
        }

        /// <summary>Returns the targets to try, best first. Null stands for none.</summary>
        private TargetCore?[] Targets(AgentCore agent, CompiledGoal goal, string name)
        {
            Perception perception = agent.Perception;
            if (TargetId == null && goal.Targeted)
            {
                return perception.Targets.Ranked.Where(target => !target.Removed && goal.Takes(target.Board.Kind))
                    .OrderBy(
                        target => GoalScoring.EligibleScore(goal, perception.Context, target.Board),
                        Comparer<double>.Create(RankOrder.CompareScores))
                    .ToArray();
            }

            if (TargetId == null)
            {
                return new TargetCore?[1];
            }

            TargetCore? named = perception.Targets.FindAny(TargetId);
            if (!goal.Targeted)
            {
                throw new DesignException(name + " takes no target");
            }

            if (named == null)
            {
                throw new DesignException($"{agent.Name} knows of no target \"{TargetId}\"");
            }

            return goal.Takes(named.Board.Kind)
                ? new[] { named }
                : throw new DesignException($"{name} takes no target of the kind \"{named.Kind}\"");
        }
    }
}
