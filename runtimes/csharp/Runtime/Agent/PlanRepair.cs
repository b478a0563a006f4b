#nullable enable

namespace Ponder.Engine
{
    /// <summary>
    /// One agent's search for the rest of its plan: after a failure, to go back to an earlier option, or for new
    /// helpers.
    /// </summary>
    internal sealed class PlanRepair
    {
        private static readonly BitSet NoOptions = new();

        public PlanSearch? Search;

        /// <summary>That of the running task which it plans on from.</summary>
        public int Level;

        /// <summary>
        /// Returns whether the search has ended. Asked the same again, it goes on from where it paused.
        /// </summary>
        public bool Run(AgentCore agent, int level, BitSet? ruledOut) =>
            Run(agent, level, ruledOut ?? NoOptions, false);

        /// <summary>Does the same for new helpers, with all that is left of the goal's own tree kept.</summary>
        public bool Replan(AgentCore agent) => Run(agent, agent.Runner.Cursor.Depth - 1, NoOptions, true);

        /// <summary>Returns what the search that has just ended found, with its claims taken; or null.</summary>
        public Plan? Take(AgentCore agent) =>
            Search!.IsFound && agent.Claims.Take(Search.Problem.Goal, Search.Problem.Target, Search.Plan)
                ? Search.Plan
                : null;

        public void Release()
        {
            Search?.Release();
            Search = null;
        }

        public void Save(SaveWriter writer)
        {
            writer.Flag(Search != null);
            if (Search != null)
            {
                writer.Integer(Level);
                writer.Flag(Search.Problem.Kept.Count > 0);
                writer.Bits(Search.Problem.RuledOut);
                Search.Save(writer);
            }
        }

        public void Restore(SaveReader reader, AgentCore agent)
        {
            if (!reader.Flag())
            {
                return;
            }

            PlanCursor cursor = agent.Runner.Cursor;
            Level = reader.BelowOrNone(cursor.Depth);
            bool keeping = reader.Flag();
            bool suits = keeping
                ? Level == cursor.Depth - 1
                    && agent.Runner.Phase == RunPhase.Ready
                    && cursor.HasNext
                    && !cursor.IsInHelper()
                : Level >= 0 && cursor.Frames[Level].Task.Kind != TaskKind.Simple;
            reader.Require(agent.Active.Goal != null && suits, "a search does not suit its plan");
            Search = agent.Design.TakeSearch();
            Begin(agent, Search, keeping);
            reader.Bits(Search.Problem.RuledOut, CompiledDesign.MaxConsiderations);
            Search.Restore(reader);
        }

        private bool Run(AgentCore agent, int level, BitSet ruledOut, bool keeping)
        {
            Budget budget = agent.SearchBudget();
            if (Search == null && agent.PauseState == PauseState.Waiting && budget.IsSpent())
            {
                return false;
            }

            agent.Perception.LookAround();
            if (Search == null
                || Level != level
                || !Search.Problem.RuledOut.SetEquals(ruledOut)
                || keeping != (Search.Problem.Kept.Count > 0))
            {
                Search ??= agent.Design.TakeSearch();
                Level = level;
                Begin(agent, Search, keeping);
                Search.Problem.RuledOut.Or(ruledOut);
            }
            bool ended = Search.Finish(budget);
            if (!ended && !agent.Brain.Paused.Admit(agent))
            {
                Release();
            }

            return ended;
        }

        private void Begin(AgentCore agent, PlanSearch started, bool keeping)
        {
            started.Begin(agent, agent.Active.Goal!.Index, agent.Runner.TargetBoard);
            agent.Runner.Cursor.AddPath(Level, started.Problem.Underway);
            if (keeping)
            {
                agent.Runner.Cursor.AddPending(started.Problem.Kept, false);
            }
        }
    }
}
