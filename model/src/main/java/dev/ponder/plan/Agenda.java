package dev.ponder.plan;

import org.jspecify.annotations.Nullable;

/** What a search for helpers must plan: the goal's own tree from its first item on, with its first choices fixed. */
record Agenda(
        TaskIndex index, PlanningProblem problem, AgendaItem first, Decomposition decomposition, int fixedChoices) {
    /** Is told, in order, what is sure to happen. */
    interface Visitor {
        void start(AgendaItem item);

        /** It takes one of its options or targets, and it is not known which. */
        void choose(AgendaItem item);

        void end(AgendaItem item);
    }

    /** Returns the {@link AgendaItem#child} that a choice must take, or -1 if it is free. */
    int fixedOption(AgendaItem item) {
        return decomposition.optionOf(item, fixedChoices);
    }

    /**
     * Returns whether helpers need be tried before an item. They need not if nothing is checked or changed between the last
     * such place and this one, as they can then go there.
     */
    boolean takesHelpersBefore(AgendaItem item) {
        AgendaItem parent = item.parent;
        if (item.task.pick() != null && !item.isPick()) {
            return false;
        }
        if (item.started || parent == null || parent.started || problem.steps != null) {
            return !item.started;
        }
        return (parent.isChoice() || item.position == 0)
                ? parent.task.rules().needs().length > 0
                : !index.inert[parent.task.body().children()[item.position - 1]];
    }

    /** Goes from the start of one item to the end of another, or with null to the end of the plan. */
    void walk(AgendaItem from, @Nullable AgendaItem last, Visitor visitor) {
        for (AgendaItem item = from; item != null; ) {
            AgendaItem begun = item;
            visitor.start(begun);
            int inner = begun.isChoice() ? fixedOption(begun) : begun.childCount() > 0 ? 0 : -1;
            if (inner < 0 && begun.isChoice()) {
                visitor.choose(begun);
            }
            item = inner < 0 ? null : begun.child(inner, index.tasks);
            for (AgendaItem ended = begun; item == null && ended != null; ended = ended.parent) {
                visitor.end(ended);
                if (ended == last) {
                    return;
                }
                item = ended.next(index.tasks);
            }
        }
    }
}
