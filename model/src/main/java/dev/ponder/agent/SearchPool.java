package dev.ponder.agent;

import java.util.ArrayDeque;
import java.util.Deque;

/** The room in which a brain's agents choose and plan. An agent holds some only during a call, or while it is paused. */
final class SearchPool {
    private final LoadedDesign design;
    private final Deque<GoalSelector> selectors = new ArrayDeque<>();
    private final Deque<PlanSearch> searches = new ArrayDeque<>();

    SearchPool(LoadedDesign design) {
        this.design = design;
    }

    GoalSelector takeSelector(AgentCore agent) {
        GoalSelector selector = selectors.isEmpty() ? new GoalSelector(design) : selectors.pop();
        selector.begin(agent);
        return selector;
    }

    PlanSearch takeSearch() {
        return searches.isEmpty() ? new PlanSearch(design) : searches.pop();
    }

    void give(GoalSelector selector) {
        selectors.push(selector);
    }

    void give(PlanSearch search) {
        searches.push(search);
    }
}
