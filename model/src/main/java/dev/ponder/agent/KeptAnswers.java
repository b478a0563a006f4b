package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.score.Blackboard;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The answers of one agent's sensors that are kept for a time. They go by the target's id, as views do not last. */
final class KeptAnswers {
    private static final class Answer {
        final String sensor;
        double value;
        double until;

        Answer(String sensor) {
            this.sensor = sensor;
        }
    }

    /** Null stands for the agent itself. */
    private final Map<@Nullable String, List<Answer>> byTarget = new HashMap<>();

    private final GoalTimers timers;
    private int sizeWhenPruned;

    KeptAnswers(GoalTimers timers) {
        this.timers = timers;
    }

    /** Takes the key of a sensor's name, and returns {@link Blackboard#UNASKED} if no answer stands. */
    double get(String sensor, @Nullable String target) {
        Answer answer = find(sensor, target);
        return answer != null && timers.isInFuture(answer.until) ? answer.value : Blackboard.UNASKED;
    }

    void put(String sensor, @Nullable String target, double value, double until) {
        Answer answer = find(sensor, target);
        if (answer == null) {
            if (byTarget.size() > 2 * sizeWhenPruned + 16) {
                prune();
            }
            answer = new Answer(sensor);
            byTarget.computeIfAbsent(target, unused -> new ArrayList<>(1)).add(answer);
        }
        answer.value = value;
        answer.until = until;
    }

    void save(SaveWriter out) {
        prune();
        out.integer(byTarget.values().stream().mapToInt(List::size).sum());
        for (String target : SaveWriter.sorted(byTarget.keySet())) {
            List<Answer> answers = requireNonNull(byTarget.get(target));
            answers.sort(Comparator.comparing(answer -> answer.sensor, SaveWriter.ORDER));
            for (Answer answer : answers) {
                out.text(answer.sensor);
                out.optionalText(target);
                out.number(answer.value);
                out.number(answer.until);
            }
        }
    }

    private void prune() {
        byTarget.values().forEach(answers -> answers.removeIf(answer -> !timers.isInFuture(answer.until)));
        byTarget.values().removeIf(List::isEmpty);
        sizeWhenPruned = byTarget.size();
    }

    private @Nullable Answer find(String sensor, @Nullable String target) {
        List<Answer> answers = byTarget.get(target);
        for (int i = 0; answers != null && i < answers.size(); i++) {
            if (answers.get(i).sensor.equals(sensor)) {
                return answers.get(i);
            }
        }
        return null;
    }
}
