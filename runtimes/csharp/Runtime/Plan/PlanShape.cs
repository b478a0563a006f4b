#nullable enable

using System.Linq;

namespace Ponder.Engine
{
    /// <summary>Checks that a plan from a saved game is one that the planner could have made.</summary>
    internal static class PlanShape
    {
        /// <summary>Takes how many of the first nodes have started. Those may lack their first steps.</summary>
        public static bool IsSound(Plan plan, CompiledTask[] tasks, int goal, int started)
        {
            int last = -1;
            int node = 0;
            while (node >= 0 && node < plan.Count && (last < 0 || plan.IsHelper(last)))
            {
                last = node;
                node = plan.Position(node) == 0 ? EndOfSound(plan, tasks, node, 0, started) : -1;
            }
            return node == plan.Count && last >= 0 && !plan.IsHelper(last) && plan.Task(last) == goal;
        }

        public static bool BeginsWith(Plan plan, Plan first) =>
            plan.Count >= first.Count
                && Enumerable.Range(0, first.Count)
                    .All(node => plan.Task(node) == first.Task(node) && plan.Depth(node) == node);

        /// <summary>
        /// Returns the first node after one and all that is inside it, or -1 if any of that is unsound.
        /// </summary>
        private static int EndOfSound(Plan plan, CompiledTask[] tasks, int node, int depth, int started)
        {
            if (plan.Depth(node) != depth || depth > Planner.MaxTasks)
            {
                return -1;
            }

            int[] children = tasks[plan.Task(node)].Children;
            bool choice = tasks[plan.Task(node)].Kind == TaskKind.Abstract;
            int inner = node + 1;
            bool hasInner = inner < plan.Count && plan.Depth(inner) > depth;
            int position = hasInner && (choice || node < started) ? plan.Position(inner) : 0;
            int end = choice ? position + 1 : children.Length;
            while (position < end)
            {
                if (inner < 0
                    || inner == plan.Count
                    || position >= children.Length
                    || plan.Position(inner) != position
                    || !(plan.IsHelper(inner) || plan.Task(inner) == children[position]))
                {
                    return -1;
                }

                position += plan.IsHelper(inner) ? 0 : 1;
                inner = EndOfSound(plan, tasks, inner, depth + 1, started);
            }
            return position == end ? inner : -1;
        }
    }
}
