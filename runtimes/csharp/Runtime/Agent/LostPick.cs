#nullable enable

namespace Ponder.Engine
{
    /// <summary>
    /// Finds a task of the plan whose picked target has been removed while a step still needs it.
    /// </summary>
    internal static class LostPick
    {
        /// <summary>
        /// Returns the first, and the level of the outermost running task that fails with it. One within an abstract or
        /// recursive task that has not started is left for that task to handle.
        /// </summary>
        public static (CompiledTask Task, int Level)? Find(PlanCursor cursor, bool acting)
        {
            Plan plan = cursor.Plan;
            for (int node = 0; node < plan.Count; node++)
            {
                if (plan.Target(node) is { IsGone: true } picked
                    && cursor.TaskAt(node).Pick != null
                    && cursor.IsPending(node))
                {
                    int level = FailingLevel(cursor, node);
                    if ((acting && plan.Target(cursor.Step) == picked)
                        || (level >= 0 && cursor.HasLaterStepWith(picked)))
                    {
                        return (cursor.TaskAt(node), level >= 0 ? level : cursor.Depth - 1);
                    }
                }
            }

            return null;
        }

        /// <summary>Returns -1 if the failure can wait.</summary>
        private static int FailingLevel(PlanCursor cursor, int picker)
        {
            int level = cursor.Plan.Depth(picker);
            for (int node = picker - 1; level > 0 && !cursor.IsRunning(picker); node--)
            {
                if (cursor.Plan.Depth(node) < level)
                {
                    if (cursor.IsRunning(node))
                    {
                        break;
                    }

                    if (cursor.TaskAt(node).Kind != TaskKind.Compound)
                    {
                        return -1;
                    }

                    level--;
                }
            }

            return level;
        }
    }
}
