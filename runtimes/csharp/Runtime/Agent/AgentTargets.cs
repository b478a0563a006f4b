#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>
    /// The targets that one agent ranks: its own, and then views of shared ones. It has all the views only while it
    /// thinks or plans. Between calls it keeps those that it is using, so its memory does not grow with the world.
    /// </summary>
    internal sealed class AgentTargets
    {
        private const int MaxTargets = 10_000;

        /// <summary>How many of the blackboard's targets are its own.</summary>
        public int OwnCount;

        private readonly AgentCore agent;
        private readonly Dictionary<string, TargetCore> own = new();
        private Target[]? listed;

        /// <summary>The current goal's target, if it has been removed and is kept for that goal's row.</summary>
        private TargetCore? gone;

        /// <summary>Where spare views come from, while it has gathered; else null.</summary>
        private ViewPool? pool;

        public AgentTargets(AgentCore agent)
        {
            this.agent = agent;
        }

        /// <summary>Its own, in an array that never changes, and the same one until a target comes or goes.</summary>
        public Target[] Own =>
            listed ??= Ranked.Take(OwnCount).Where(target => !target.Removed).Select(target => target.Handle).ToArray();

        /// <summary>The targets that it ranks, in order: with the current goal's, even if that is gone.</summary>
        public TargetCore[] Ranked => Boards.Select(board => TargetCore.Of(board)!).ToArray();

        private List<Blackboard> Boards => agent.Board.Targets;

        public TargetCore this[int position] => TargetCore.Of(Boards[position])!;

        public TargetCore? Find(string id) => own.GetValueOrDefault(id);

        /// <summary>
        /// Takes a shared target that is offered while it gathers. One of its own with the same id hides it.
        /// </summary>
        public void Offer(TargetCore shared)
        {
            if (pool == null || shared.Agent != null || shared.Brain != agent.Brain)
            {
                throw new ArgumentException("only the brain's shared targets can be offered, and only during the call");
            }

            if (shared.Removed || (own.Count > 0 && own.ContainsKey(shared.Id)))
            {
                return;
            }

            TargetCore? view = pool.ViewOf(shared);
            if (view == null)
            {
                agent.Board.Add(pool.Take(shared, agent).Board);
            }
            else if (!view.Marked)
            {
                view.Marked = true;
                agent.Board.Add(view.Board);
            }
        }

        public TargetCore Add(string id, string kind)
        {
            if (own.ContainsKey(id))
            {
                throw new ArgumentException($"agent \"{agent.Id}\" already has a target with the id \"{id}\"");
            }

            if (own.Count == MaxTargets)
            {
                throw new InvalidOperationException("there are too many targets: the limit is 10,000");
            }

            return Add(new TargetCore(agent.Brain, agent, id, kind));
        }

        /// <summary>Takes one of its own or a view, and returns false if that is gone already.</summary>
        public bool Remove(TargetCore target)
        {
            if (target.Removed)
            {
                return false;
            }

            if (Find(target.Id) == target)
            {
                own.Remove(target.Id);
                listed = null;
            }
            target.Removed = target.Board.IsGone = true;
            if (target == agent.Runner.Target && agent.Design.Tables.Picks)
            {
                gone = target;
                if (target.Shared != null)
                {
                    // It is offered no more, so it stands among the agent's own.
                    Unlist(target);
                    agent.Board.Insert(OwnCount++, target.Board);
                }
            }
            else
            {
                Unlist(target);
            }

            agent.Perception.NoPlans.Forget(target.Id);
            agent.Runner.Notice(target);
            return true;
        }

        /// <summary>Removes its views of shared targets that are gone.</summary>
        public void RemoveStaleViews()
        {
            for (int i = Boards.Count - 1; i >= OwnCount;)
            {
                i = this[i].Original.Removed && Remove(this[i]) ? Math.Min(i, Boards.Count - 1) : i - 1;
            }
        }

        /// <summary>Is told when the goal ends.</summary>
        public void ForgetGone()
        {
            if (gone != null)
            {
                Unlist(gone);
                gone = null;
            }
        }

        /// <summary>
        /// Lists a view of each shared target that it should consider or is using. Returns false if there is nothing
        /// new.
        /// </summary>
        public bool Gather(ViewPool views)
        {
            SharedTargets shared = agent.Brain.Shared;
            if (pool != null || (shared.ById.Count == 0 && Boards.Count == OwnCount))
            {
                return false;
            }

            pool = views;
            views.Hold(Boards, OwnCount);
            agent.Board.TruncateTargets(OwnCount);
            if (shared.Nearby != null)
            {
                agent.Perception.AskNearby(shared.Nearby);
            }
            else
            {
                foreach (TargetCore target in shared.All)
                {
                    Offer(target);
                }
            }

            foreach (TargetCore view in views.Held)
            {
                if (!view.Marked && (agent.IsSearching || agent.Runner.Uses(view)))
                {
                    agent.Board.Add(view.Board);
                }

                view.Marked = false;
            }
            return true;
        }

        /// <summary>
        /// Returns its target with that id, which may be a shared one that was not offered. It must have gathered.
        /// </summary>
        public TargetCore? FindAny(string id)
        {
            TargetCore? found = Array.Find(Ranked, target => !target.Removed && target.Id == id);
            if (found == null && agent.Brain.Shared.Find(id) is { } shared)
            {
                found = pool!.Take(shared, agent);
                agent.Board.Add(found.Board);
                found.Refresh();
            }
            return found;
        }

        /// <summary>
        /// Gives back the views that neither its plan, a paused search nor a choice that it has yet to take up needs.
        /// </summary>
        public void Release(GoalChoice? pending)
        {
            if (pool is not { } views)
            {
                return;
            }

            pool = null;
            if (agent.IsSearching)
            {
                return;
            }

            views.Hold(Boards, OwnCount);
            agent.Board.TruncateTargets(OwnCount);
            foreach (TargetCore view in views.Held)
            {
                if (agent.Runner.Uses(view) || pending?.Uses(view.Board) == true)
                {
                    agent.Board.Add(view.Board);
                }
                else
                {
                    views.GiveBack(view);
                }
            }
        }

        public void Restore(SaveReader reader)
        {
            for (int left = reader.Count(4); left > 0; left--)
            {
                int known = reader.TargetCount;
                TargetCore? target = reader.Target();
                reader.Require(target != null && reader.TargetCount > known, "a target is listed twice");
                if (target.Removed)
                {
                    reader.Require(gone == null, "two targets are gone");
                    gone = target;
                    agent.Board.Insert(OwnCount++, target.Board);
                }
                else if (target.Shared != null)
                {
                    agent.Board.Add(target.Board);
                }
                else
                {
                    reader.Require(!own.ContainsKey(target.Id), "two targets have one id");
                    Add(target);
                }
            }
        }

        private TargetCore Add(TargetCore target)
        {
            own[target.Id] = target;
            agent.Board.Insert(OwnCount++, target.Board);
            listed = null;
            return target;
        }

        private void Unlist(TargetCore target)
        {
            int position = Boards.IndexOf(target.Board);
            OwnCount -= position >= 0 && position < OwnCount ? 1 : 0;
            agent.Board.Remove(target.Board);
        }
    }
}
