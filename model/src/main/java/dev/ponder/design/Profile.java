package dev.ponder.design;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One kind of character.
 *
 * @param tasks the goals that it has; null for all
 */
public record Profile(
        String name, String note, @Nullable List<String> tasks, Map<String, Double> multipliers, double variety)
        implements Named {
    public Profile {
        tasks = tasks == null ? null : List.copyOf(tasks);
        multipliers = Collections.unmodifiableMap(new LinkedHashMap<>(multipliers));
    }

    public Profile(String name) {
        this(name, "", null, Map.of(), 0);
    }

    public Profile withName(String name) {
        return new Profile(name, note, tasks, multipliers, variety);
    }

    public Profile withNote(String note) {
        return new Profile(name, note, tasks, multipliers, variety);
    }

    public Profile withTasks(@Nullable List<String> tasks) {
        return new Profile(name, note, tasks, multipliers, variety);
    }

    public Profile withMultipliers(Map<String, Double> multipliers) {
        return new Profile(name, note, tasks, multipliers, variety);
    }

    public Profile withVariety(double variety) {
        return new Profile(name, note, tasks, multipliers, variety);
    }
}
