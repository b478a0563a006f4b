package dev.ponder.samples.world;

import static java.util.stream.Collectors.joining;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Event;
import java.util.Map;
import java.util.TreeMap;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Which goals the characters have taken up. */
final class GoalLog {
    /** Between one goal and its next turn to think, an agent has none. So short a gap is not worth showing. */
    private static final double SHORT_GAP = 0.5;

    private final Map<String, Integer> takenUp = new TreeMap<>();
    // Weak, so that agents who have left are forgotten.
    private final Map<Agent<?>, String> lastGoal = new WeakHashMap<>();
    private final Map<Agent<?>, Double> lastChange = new WeakHashMap<>();

    void record(Event<?> event) {
        String task = event.task();
        if (task != null && event.kind() == Event.Kind.SWITCH) {
            takenUp.merge(task, 1, Integer::sum);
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
        return takenUp.isEmpty()
                ? "none"
                : takenUp.entrySet().stream()
                        .map(goal -> goal.getKey() + " " + goal.getValue())
                        .collect(joining(", "));
    }
}
