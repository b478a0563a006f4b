package dev.ponder.samples.world;

import static java.util.stream.Collectors.joining;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Event;
import java.util.Map;
import java.util.TreeMap;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Listens to the brain's events, to count goal switches and to remember each agent's last goal. */
final class GoalLog {
    /** An agent has no goal from the end of one until its next think. A gap of up to this many seconds is not shown. */
    private static final double SHORT_GAP = 0.5;

    private final Map<String, Integer> switchCounts = new TreeMap<>();
    // Weak, so that agents who have left are forgotten.
    private final Map<Agent<?>, String> lastGoal = new WeakHashMap<>();
    private final Map<Agent<?>, Double> lastChange = new WeakHashMap<>();

    void record(Event<?> event) {
        String task = event.task();
        if (task != null && event.kind() == Event.Kind.SWITCH) {
            switchCounts.merge(task, 1, Integer::sum);
            lastGoal.put(event.agent(), task);
        }
        if (event.kind() != Event.Kind.NOTE) {
            lastChange.put(event.agent(), event.time());
        }
    }

    @Nullable
    String shownFor(Agent<?> agent) {
        boolean idle = agent.currentGoal() == null && agent.time() - lastChange.getOrDefault(agent, 0.0) > SHORT_GAP;
        return idle ? null : lastGoal.get(agent);
    }

    @Override
    public String toString() {
        return switchCounts.isEmpty()
                ? "none"
                : switchCounts.entrySet().stream()
                        .map(goal -> goal.getKey() + " " + goal.getValue())
                        .collect(joining(", "));
    }
}
