#nullable enable

using System;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>
    /// A plan and the place that an agent has reached in it: the tasks that it is inside, outermost first, and what
    /// comes next.
    /// </summary>
    internal sealed class PlanCursor
    {
        public readonly Plan Plan = new();

        /// <summary>The node of the simple task that started last, or -1.</summary>
        public int Step = -1;
        public TaskFrame[] Frames = Array.Empty<TaskFrame>();
        public int Depth;

        /// <summary>
        /// The tasks that the plan is numbered by: after a swap that changes the plan, those of the old design.
        /// </summary>
        private CompiledTask[] tasks = Array.Empty<CompiledTask>();
        private int next;

        public TaskFrame Innermost => Frames[Depth - 1];

        /// <summary>Whether the innermost task or, with none, the plan has more to start.</summary>
        public bool HasNext => next < Plan.Count && Plan.Depth(next) == Depth;

        /// <summary>The args that the innermost task runs with.</summary>
        public Args Args =>
            Depth == 1 || Plan.IsHelper(Innermost.Node)
                ? Innermost.Task.Args
                : Frames[Depth - 2].Task.ChildArgs[Plan.Position(Innermost.Node)];

        public CompiledTask TaskAt(int node) => tasks[Plan.Task(node)];

        public void Clear()
        {
            Plan.Count = Depth = next = 0;
            Step = -1;
        }

        /// <summary>Takes a plan that begins with the tasks that it is inside.</summary>
        public void Adopt(Plan rest, CompiledTask[] itsTasks)
        {
            Plan.Copy(rest);
            tasks = itsTasks;
            for (int level = 0; level < Depth; level++)
            {
                Frames[level].Node = level;
            }

            next = Depth;
            Step = -1;
        }

        public TaskFrame EnterNext()
        {
            if (Depth == Frames.Length)
            {
                Array.Resize(ref Frames, Depth + 1);
                Frames[Depth] = new TaskFrame();
            }
            TaskFrame frame = Frames[Depth++];
            frame.Task = TaskAt(next);
            Step = frame.Task.Kind == TaskKind.Simple ? next : Step;
            frame.Node = next++;
            return frame;
        }

        /// <summary>Leaves the running task at that level, and all inside it.</summary>
        public TaskFrame Leave(int level)
        {
            Depth = level;
            next = Plan.End(Frames[level].Node);
            return Frames[level];
        }

        /// <summary>
        /// Returns the position of the option that an abstract task has taken. A helper before the option has the same
        /// one.
        /// </summary>
        public int OptionPosition(TaskFrame frame) => Plan.Position(frame.Node + 1);

        public CompiledTask Option(TaskFrame frame) => tasks[frame.Task.Children[OptionPosition(frame)]];

        public bool IsPending(int node) => node >= next || IsRunning(node);

        public bool IsRunning(int node) => Plan.Depth(node) < Depth && Frames[Plan.Depth(node)].Node == node;

        public bool HasLaterStepWith(Blackboard? picked)
        {
            for (int node = next; node < Plan.Count; node++)
            {
                if (Plan.Target(node) == picked && TaskAt(node).Kind == TaskKind.Simple)
                {
                    return true;
                }
            }

            return false;
        }

        /// <summary>Returns how many of the running tasks, from the outermost, have a step still to come.</summary>
        public int DepthWithSteps()
        {
            int least = Depth;
            for (int node = next; node < Plan.Count; node++)
            {
                least = Math.Min(least, Plan.Depth(node));
                if (TaskAt(node).Kind == TaskKind.Simple)
                {
                    return least;
                }
            }
            return 0;
        }

        public bool IsInHelper()
        {
            bool inside = false;
            for (int level = 0; level < Depth; level++)
            {
                inside |= Plan.IsHelper(Frames[level].Node);
            }

            return inside;
        }

        public bool IsInterruptible()
        {
            bool free = true;
            for (int level = 0; level < Depth; level++)
            {
                free &= Frames[level].Task.IsInterruptible;
            }

            return free;
        }

        /// <summary>Returns whether anything but its action can end a task that it is inside.</summary>
        public bool IsGuarded()
        {
            bool guarded = false;
            for (int level = 0; level < Depth; level++)
            {
                CompiledTask task = Frames[level].Task;
                guarded |= task.Invariants.Length > 0
                    || task.Preempts
                    || task.During.Length > 0
                    || task.Timeout < double.PositiveInfinity;
            }
            return guarded;
        }

        /// <summary>Adds the running nodes from the top down to that level.</summary>
        public void AddPath(int lastLevel, Plan path)
        {
            for (int level = 0; level <= lastLevel; level++)
            {
                path.Add(Plan, Frames[level].Node, level);
            }
        }

        /// <summary>
        /// Adds the running nodes, and then those that are still to come, with or without the helpers among those.
        /// </summary>
        public void AddPending(Plan pending, bool withHelpers)
        {
            AddPath(Depth - 1, pending);
            for (int node = next; node < Plan.Count;)
            {
                if (Plan.IsHelper(node) && !withHelpers)
                {
                    node = Plan.End(node);
                }
                else
                {
                    pending.Add(Plan, node, Plan.Depth(node));
                    node++;
                }
            }
        }

        /// <summary>
        /// Moves over to a new design, at the same place. Returns false, and stays as it was, if a task of the plan has
        /// changed.
        /// </summary>
        public bool Migrate(DesignChanges changes)
        {
            for (int node = 0; node < Plan.Count; node++)
            {
                if (!changes.RunsAlike(Plan.Task(node)))
                {
                    return false;
                }
            }

            tasks = changes.After.Tasks;
            for (int node = 0; node < Plan.Count; node++)
            {
                Plan.SetTask(node, changes.Position(Plan.Task(node)));
                if (TargetCore.Of(Plan.Target(node)) is { } picked)
                {
                    Plan.SetTarget(node, picked.Board);
                }
            }
            for (int level = 0; level < Depth; level++)
            {
                Frames[level].Task = TaskAt(Frames[level].Node);
            }

            return true;
        }

        public void Save(SaveWriter writer)
        {
            Plan.Save(writer);
            writer.Integer(next);
            writer.Integer(Step);
            writer.List(Frames.Take(Depth), frame => frame.Save(writer));
        }

        /// <summary>
        /// Takes the goal's position in the brain's design. Returns false, and has no plan, if that design changes the
        /// plan.
        /// </summary>
        public bool Restore(SaveReader reader, int goal)
        {
            Plan.Restore(reader, reader.Changes.Before.Tasks.Length);
            next = reader.UpTo(Plan.Count);
            Step = reader.BelowOrNone(next);
            Depth = reader.UpTo(next);
            reader.Require(
                (next == 0 || Depth <= Plan.Depth(next - 1) + 1) && (next == Plan.Count || Plan.Depth(next) <= Depth),
                "a plan's place is not in it");
            Frames = Enumerable.Range(0, Depth).Select(_ => TaskFrame.Restore(reader)).ToArray();
            for (int node = 0; node < next; node++)
            {
                if (Plan.Depth(node) < Depth)
                {
                    Frames[Plan.Depth(node)].Node = node;
                }
            }

            if (goal < 0 || !Migrate(reader.Changes))
            {
                Clear();
                return false;
            }
            reader.Require(
                PlanShape.IsSound(Plan, tasks, goal, next) && (Step < 0 || TaskAt(Step).Kind == TaskKind.Simple),
                "a plan does not fit its tasks");
            return true;
        }
    }
}
