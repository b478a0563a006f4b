#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace Ponder.Benchmarks
{
    /// <summary>
    /// The ladder as a game would write it by hand: lambdas, taken apart depth first, with no helpers and no
    /// scores.
    /// </summary>
    internal static class PlainDecomposer
    {
        public const int Rungs = 10;

        private const int Wings = Rungs + 1;

        /// <summary>Adds its steps to the plan and their effects to the state, or returns false.</summary>
        private delegate bool Task(bool[] state, List<string> plan);

        public static Action Ladder()
        {
            Task[] steps = Enumerable.Range(1, Rungs)
                .Select(i => Selector(Primitive("Fly" + i, Wings, i), Primitive("Climb" + i, i - 1, i)))
                .ToArray();
            bool[] start = new bool[Wings + 1];
            start[0] = true;
            return Plan;

            void Plan()
            {
                bool[] state = (bool[])start.Clone();
                var plan = new List<string>();
                foreach (Task step in steps)
                {
                    if (!step(state, plan))
                    {
                        throw new InvalidOperationException("the ladder has no plan");
                    }
                }
            }
        }

        private static Task Primitive(string name, int needs, int sets)
        {
            return Decompose;

            bool Decompose(bool[] state, List<string> plan)
            {
                if (state[needs])
                {
                    state[sets] = true;
                    plan.Add(name);
                }
                return state[needs];
            }
        }

        private static Task Selector(params Task[] options)
        {
            return Decompose;

            bool Decompose(bool[] state, List<string> plan)
            {
                bool[] before = (bool[])state.Clone();
                int planned = plan.Count;
                foreach (Task option in options)
                {
                    if (option(state, plan))
                    {
                        return true;
                    }

                    before.CopyTo(state, 0);
                    plan.RemoveRange(planned, plan.Count - planned);
                }
                return false;
            }
        }
    }
}
