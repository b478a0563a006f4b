package dev.ponder.design;

import dev.ponder.situation.Withers;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A type of character: which goals it has, and how their scores are scaled.
 *
 * @param tasks the goals that it has; null for all
 */
@Withers
public record Profile(
        String name, String note, @Nullable List<String> tasks, Map<String, Double> multipliers, double variety)
        implements Named, ProfileBuilder.With {
    public Profile {
        tasks = tasks == null ? null : List.copyOf(tasks);
        multipliers = Collections.unmodifiableMap(new LinkedHashMap<>(multipliers));
    }

    public Profile(String name) {
        this(name, "", null, Map.of(), 0);
    }
}
