#nullable enable

using System;
using System.Runtime.CompilerServices;

namespace Ponder.Engine
{
    /// <summary>
    /// One use of a task, which also stands for all that is left to plan from its start on. A task that picks has
    /// an item for the pick, and one for each target that it may get.
    /// </summary>
    internal sealed class AgendaItem
    {
        /// <summary>The slot of a helper that reads no target, and so may serve a task with any.</summary>
        public const int AnyTarget = -1;
        public const int Unpicked = -2;

        public CompiledTask Task = null!;

        /// <summary>Where its target is among the copied blackboards.</summary>
        public int Slot;
        public AgendaItem? Parent;
        public int Position;
        public int Depth;

        /// <summary>For a helper, the item that it comes before.</summary>
        public AgendaItem? Helped;

        /// <summary>Whether the agent is running it already.</summary>
        public bool Started;

        /// <summary>The nearest item around it that has a while.</summary>
        public AgendaItem? Guard;

        /// <summary>Its place among the choices of the decomposition, when it was last one.</summary>
        public int Choice;

        /// <summary>Whether it is the choice of its task's target, which is no node of a plan.</summary>
        public bool IsPick;
        public bool IsChoice;
        public bool IsStep;
        public int ChildCount;

        private AgendaItem?[] children = Array.Empty<AgendaItem>();

        /// <summary>Where it and its children come from; null for a goal's own tree, which is kept.</summary>
        private Arena? arena;

        public static AgendaItem Of(CompiledTask goal, Arena? arena) =>
            Make(arena, goal, SlotOf(goal, 0), null, 0, null);

        /// <summary>Returns the slot of a task within one that has that slot.</summary>
        public static int SlotOf(CompiledTask task, int around) => task.Pick != null ? Unpicked : around;

        /// <summary>Returns what a problem with running or kept nodes starts with.</summary>
        public static AgendaItem Resuming(
            PlanningProblem problem, CompiledTask[] tasks, BlackboardCopies boards, Arena arena)
        {
            Plan underway = problem.Underway;
            AgendaItem? item = null;
            for (int node = 0; node < underway.Count; node++)
            {
                int position = underway.Position(node);
                AgendaItem? helped = underway.IsHelper(node) ? Within(position) : null;
                item = Make(
                    arena, tasks[underway.Task(node)], boards.SlotOf(underway.Target(node)), item, position, helped);
                item.Started = true;
            }
            return problem.Kept.Count == 0 ? item! : Within(problem.Kept.Position(underway.Count));

            AgendaItem Within(int position) => item?.Child(position, tasks) ?? Of(tasks[problem.Goal], arena);
        }

        public AgendaItem NewHelper(GroundTask helper, Arena from) =>
            Make(from, helper.Task, helper.Slot, Parent, Position, this);

        /// <summary>Takes the position of a step or an option; for a pick, the slot of a target.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public AgendaItem Child(int at, CompiledTask[] tasks) =>
            (at < children.Length ? children[at] : null) ?? MakeChild(at, tasks);

        /// <summary>Returns what starts when it ends, or null if its parent ends with it.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public AgendaItem? Next(CompiledTask[] tasks) =>
            Helped != null || Parent == null || Parent.IsChoice || Position + 1 == Parent.ChildCount
                ? Helped
                : Parent.Child(Position + 1, tasks);

        public bool IsInside(CompiledTask other) => Parent != null && (Parent.Task == other || Parent.IsInside(other));

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void AddTo(Plan plan, InitialState initial) =>
            plan.Add(Task.Index, Position, Helped != null, Depth, initial.Picked(Slot));

        private static AgendaItem Make(
            Arena? arena, CompiledTask task, int slot, AgendaItem? parent, int position, AgendaItem? helped)
        {
            AgendaItem item = arena?.Take(static () => new AgendaItem()) ?? new AgendaItem();
            (item.arena, item.Task, item.Slot, item.Parent, item.Position, item.Helped) =
                (arena, task, slot, parent, position, helped);
            item.Started = false;
            item.Choice = 0;
            item.Depth = parent == null ? 0 : parent.Depth + 1;
            item.Guard = parent == null || parent.Task.Invariants.Length > 0 ? parent : parent.Guard;
            item.IsPick = slot == Unpicked;
            item.IsChoice = item.IsPick || task.Kind == TaskKind.Abstract;
            item.IsStep = !item.IsPick && task.Kind == TaskKind.Simple;
            item.ChildCount = item.IsPick ? 0 : task.Children.Length;
            Array.Clear(item.children, 0, item.children.Length);
            return item;
        }

        private AgendaItem MakeChild(int at, CompiledTask[] tasks)
        {
            if (at >= children.Length)
            {
                Array.Resize(ref children, Math.Max(ChildCount, 2 * at + 1));
            }

            CompiledTask inner = IsPick ? Task : tasks[Task.Children[at]];
            return children[at] = IsPick
                ? Make(arena, inner, at, Parent, Position, Helped)
                : Make(arena, inner, SlotOf(inner, Slot), this, at, null);
        }
    }
}
