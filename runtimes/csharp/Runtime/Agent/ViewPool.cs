#nullable enable

using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>
    /// One thread's spare views of shared targets, and its list of the views that the agent in hand already has.
    /// </summary>
    internal sealed class ViewPool
    {
        private const int MaxSearchedInTurn = 8;
        private const int MaxSurplus = 4096;

        public readonly List<TargetCore> Held = new();

        private readonly List<TargetCore> spare = new();
        private readonly Dictionary<TargetCore, TargetCore> heldByOriginal = new();

        public TargetCore Take(TargetCore shared, AgentCore viewer)
        {
            TargetCore view = spare.Count == 0 ? new TargetCore(shared) : spare.Pop();
            view.Show(shared, viewer);
            return view;
        }

        /// <summary>Views move between threads, so it keeps little more than one agent could need.</summary>
        public void GiveBack(TargetCore view)
        {
            if (!view.Removed && spare.Count < view.Brain.Shared.ById.Count + MaxSurplus)
            {
                spare.Add(view);
            }
        }

        /// <summary>Starts the list afresh, with the views from that position on.</summary>
        public void Hold(List<Blackboard> boards, int from)
        {
            Held.Clear();
            heldByOriginal.Clear();
            for (int i = from; i < boards.Count; i++)
            {
                Held.Add(TargetCore.Of(boards[i])!);
            }
        }

        public TargetCore? ViewOf(TargetCore shared)
        {
            if (Held.Count <= MaxSearchedInTurn)
            {
                foreach (TargetCore view in Held)
                {
                    if (view.Shared == shared)
                    {
                        return view;
                    }
                }

                return null;
            }
            if (heldByOriginal.Count == 0)
            {
                foreach (TargetCore view in Held)
                {
                    heldByOriginal.TryAdd(view.Original, view);
                }
            }

            return heldByOriginal.GetValueOrDefault(shared);
        }
    }
}
