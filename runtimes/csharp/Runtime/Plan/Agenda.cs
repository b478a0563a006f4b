#nullable enable

namespace Ponder.Engine
{
    /// <summary>Is told, in order, what is sure to happen.</summary>
    internal interface IAgendaVisitor
    {
        void Start(AgendaItem item);

        /// <summary>It takes one of its options or targets, and it is not known which.</summary>
        void Choose(AgendaItem item);

        void End(AgendaItem item);
    }

    /// <summary>
    /// What a search for helpers must plan: the goal's own tree from its first item on, with its first choices
    /// fixed.
    /// </summary>
    internal readonly struct Agenda
    {
        public readonly PlanningProblem Problem;
        public readonly AgendaItem First;

        private readonly TaskIndex index;
        private readonly Decomposition decomposition;
        private readonly int fixedChoices;

        public Agenda(
            TaskIndex index, PlanningProblem problem, AgendaItem first, Decomposition decomposition, int fixedChoices)
        {
            Problem = problem;
            First = first;
            this.index = index;
            this.decomposition = decomposition;
            this.fixedChoices = fixedChoices;
        }

        /// <summary>Returns the child that a choice must take, or -1 if it is free.</summary>
        public int FixedOption(AgendaItem item) => decomposition.OptionOf(item, fixedChoices);

        /// <summary>
        /// Helpers need not be tried before an item if nothing is checked or changed since the last place for them.
        /// </summary>
        public bool TakesHelpersBefore(AgendaItem item)
        {
            AgendaItem? parent = item.Parent;
            if (item.Task.Pick != null && !item.IsPick)
            {
                return false;
            }

            if (item.Started || parent == null || parent.Started)
            {
                return !item.Started;
            }

            return parent.IsChoice || item.Position == 0
                ? parent.Task.Needs.Length > 0
                : !index.Inert[parent.Task.Children[item.Position - 1]];
        }

        /// <summary>
        /// Goes from the start of one item to the end of another, or with null to the end of the plan.
        /// </summary>
        public void Walk(AgendaItem from, AgendaItem? last, IAgendaVisitor visitor)
        {
            for (AgendaItem? item = from; item != null;)
            {
                AgendaItem begun = item;
                visitor.Start(begun);
                int inner = begun.IsChoice ? FixedOption(begun) : begun.ChildCount > 0 ? 0 : -1;
                if (inner < 0 && begun.IsChoice)
                {
                    visitor.Choose(begun);
                }

                item = inner < 0 ? null : begun.Child(inner, index.Tasks);
                for (AgendaItem? ended = begun; item == null && ended != null; ended = ended.Parent)
                {
                    visitor.End(ended);
                    if (ended == last)
                    {
                        return;
                    }

                    item = ended.Next(index.Tasks);
                }
            }
        }
    }
}
