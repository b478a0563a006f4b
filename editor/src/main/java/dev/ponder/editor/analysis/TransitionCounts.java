package dev.ponder.editor.analysis;

import dev.ponder.situation.GoalTarget;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Counts the frames of a replay whose winner changed, by old and new goal. */
public final class TransitionCounts {
    /** How many frames went from one goal to another, or to another target of the same goal. Null is no goal. */
    public record Transition(@Nullable String was, @Nullable String now, long count) {}

    private record Key(@Nullable String was, @Nullable String now) {}

    private final Map<Key, Long> counts = new LinkedHashMap<>();

    public void add(@Nullable GoalTarget was, @Nullable GoalTarget now) {
        counts.merge(new Key(was == null ? null : was.task(), now == null ? null : now.task()), 1L, Long::sum);
    }

    /** Returns them with the most frequent first. */
    public List<Transition> sorted() {
        return counts.entrySet().stream()
                .map(entry ->
                        new Transition(entry.getKey().was(), entry.getKey().now(), entry.getValue()))
                .sorted(Comparator.comparingLong(Transition::count).reversed())
                .toList();
    }
}
