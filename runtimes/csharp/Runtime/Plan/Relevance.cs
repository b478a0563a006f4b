#nullable enable

using System.Collections.Generic;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>Finds the tasks that could be part of a goal's plan.</summary>
    internal static class Relevance
    {
        /// <summary>
        /// Returns every task that a plan for those goals could hold in any state, in the design's order.
        /// </summary>
        public static CompiledTask[] TasksFor(TaskIndex index, IEnumerable<int> goals)
        {
            var found = new BitSet();
            var read = new HashSet<CompiledInput>();
            var waiting = new Stack<int>(goals);
            while (waiting.TryPop(out int next))
            {
                if (!found[next])
                {
                    found[next] = true;
                    CompiledTask task = index.Tasks[next];
                    IEnumerable<int> changers = ValuesOf(task)
                        .SelectMany(value => value.Reads)
                        .Where(read.Add)
                        .SelectMany(input => index.Changers[input.Index]);
                    foreach (int other in
                        changers.Where(changer => index.Tasks[changer].IsHelper).Concat(task.Children))
                    {
                        waiting.Push(other);
                    }
                }
            }

            return found.Numbers().Select(task => index.Tasks[task]).ToArray();
        }

        /// <summary>Returns what the planner works out for a task: its conditions, its cost and its effects.</summary>
        public static IEnumerable<Expression> ValuesOf(CompiledTask task) =>
            task.Needs.Select(need => need.Value).Concat(task.Effects.Select(effect => effect.Value));
    }
}
