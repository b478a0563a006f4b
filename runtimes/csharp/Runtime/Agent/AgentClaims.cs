#nullable enable

using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>
    /// The places that one agent holds. Which of them it still needs is read from its plan, so that none can be
    /// forgotten.
    /// </summary>
    internal sealed class AgentClaims
    {
        /// <summary>Whether it has taken the places of a goal that it has yet to switch to.</summary>
        public bool Switching;

        private readonly AgentCore agent;
        private readonly List<string> held = new();

        public AgentClaims(AgentCore agent)
        {
            this.agent = agent;
        }

        /// <summary>
        /// Takes a place in each target that a goal or a pick of its plan claims, or none. One that is owed is never
        /// refused.
        /// </summary>
        public bool Take(int goal, Blackboard? goalTarget, Plan plan, bool owed = false)
        {
            if (!agent.Design.Tables.Claims)
            {
                return true;
            }

            int before = held.Count;
            bool granted = !ClaimsItsTarget(goal) || Take(goalTarget, owed);
            for (int node = 0; granted && node < plan.Count; node++)
            {
                granted = agent.Design.Tasks[plan.Task(node)].Pick?.Claims != true
                    || Take(plan.Target(node) ?? goalTarget, owed);
            }

            while (!granted && held.Count > before)
            {
                Release(held.Count - 1);
            }

            return granted;
        }

        /// <summary>Takes again the places of its goal and of what is left of its plan.</summary>
        public bool TakeAgain(int goal, bool owed)
        {
            var pending = new Plan();
            if (agent.Design.Tables.Claims && !agent.Active.PlanChanged)
            {
                agent.Runner.Cursor.AddPending(pending, true);
            }

            return Take(goal, agent.Runner.TargetBoard, pending, owed);
        }

        /// <summary>Gives up each place whose task has ended, or is no longer in the plan.</summary>
        public void ReleaseUnused()
        {
            for (int i = held.Count - 1; i >= 0 && !Switching; i--)
            {
                if (!IsNeeded(held[i]))
                {
                    Release(i);
                }
            }
        }

        public void ReleaseAll()
        {
            while (held.Count > 0)
            {
                Release(held.Count - 1);
            }
        }

        private bool Take(Blackboard? target, bool owed)
        {
            if (target == null || held.Contains(target.Id))
            {
                return true;
            }

            if (!owed && agent.Brain.Claims.IsTaken(target, agent))
            {
                return false;
            }

            held.Add(target.Id);
            agent.Brain.Claims.Add(target.Id, agent);
            return true;
        }

        private void Release(int position)
        {
            agent.Brain.Claims.Remove(held[position], agent);
            held.RemoveAt(position);
        }

        private bool IsNeeded(string id)
        {
            PlanRunner runner = agent.Runner;
            bool needed = agent.Active.Goal is { } goal && runner.Target?.Id == id && ClaimsItsTarget(goal.Index);
            for (int node = 0; !needed && node < runner.Cursor.Plan.Count; node++)
            {
                needed = runner.Cursor.TaskAt(node).Pick?.Claims == true
                    && runner.Cursor.IsPending(node)
                    && runner.TargetOf(node)?.Id == id;
            }

            return needed;
        }

        private bool ClaimsItsTarget(int task) => agent.Perception.Context.Profile.Goal(task)?.Claims == true;
    }
}
