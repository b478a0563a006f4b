package dev.ponder.samples.world;

import static java.util.stream.Collectors.joining;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Event;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Which goals the characters have taken up. */
final class GoalLog {
    /** Between one goal and its next turn to think, an agent has none. So short a gap is not worth showing. */
    private static final double SHORT_GAP = 0.5;

    private final Map<String, Integer> takenUp = new TreeMap<>();
    private final Map<Agent<?>, Event<?>> latest = new HashMap<>();

    void record(Event<?> event) {
        String task = event.task();
        if (task != null && event.kind() == Event.Kind.SWITCH) {
            takenUp.merge(task, 1, Integer::sum);
        }
        latest.merge(event.agent(), event, (old, fresh) -> task == null ? old : fresh);
    }

    @Nullable
    String shownFor(Agent<?> agent) {
        Event<?> last = latest.get(agent);
        boolean justEnded = agent.currentGoal() == null && last != null && agent.time() - last.time() < SHORT_GAP;
        return last != null && justEnded ? last.task() : agent.currentGoal();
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
