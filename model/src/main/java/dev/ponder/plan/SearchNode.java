package dev.ponder.plan;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** A plan's first part: the state that it leads to, and the item that is next. It is reused. */
final class SearchNode implements Comparable<SearchNode> {
    double[] cells = {};
    /** Null once the plan is whole. */
    @Nullable
    AgendaItem next;

    @Nullable
    SearchNode parent;
    /** What was started to get here from the parent. */
    @Nullable
    AgendaItem begun;

    /** The weight so far. */
    double spent;
    /** The least that the rest can weigh. */
    double estimate;

    double priority;
    int steps;
    int size;
    int serial;
    int hash;
    /** Whether a lighter way to the same state has been found since. */
    boolean replaced;

    /** Whether the heuristic was asked when it was last visited. */
    boolean estimated;

    @Nullable
    SearchNode nextInBucket;

    SearchNode fill(
            @Nullable SearchNode from,
            @Nullable AgendaItem by,
            @Nullable AgendaItem to,
            double weight,
            double rest,
            int steps,
            int size) {
        parent = from;
        begun = by;
        next = to;
        spent = weight;
        estimate = Math.max(0, rest);
        this.steps = steps;
        this.size = size;
        return this;
    }

    /** Among equals, the one nearest to the end goes first, so that the search dives for a plan. */
    @Override
    public int compareTo(SearchNode other) {
        if (priority != other.priority) {
            return priority < other.priority ? -1 : 1;
        }
        return estimate != other.estimate ? Double.compare(estimate, other.estimate) : serial - other.serial;
    }

    /** Adds the tasks that lead here. */
    void addTo(Plan plan, InitialState initial) {
        Deque<AgendaItem> items = new ArrayDeque<>();
        for (SearchNode node = this; node != null; node = node.parent) {
            if (node.begun != null && !node.begun.started && !node.begun.isPick()) {
                items.push(node.begun);
            }
        }
        items.forEach(item -> item.addTo(plan, initial));
    }
}
