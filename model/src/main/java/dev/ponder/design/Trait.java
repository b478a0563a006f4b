package dev.ponder.design;

import dev.ponder.situation.Withers;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Something that a character may have on top of its profile, in any number.
 *
 * @param tasks the goals that it adds
 */
@Withers
public record Trait(String name, String note, List<String> tasks, Map<String, Double> multipliers)
        implements Named, TraitBuilder.With {
    public Trait {
        tasks = List.copyOf(tasks);
        multipliers = Collections.unmodifiableMap(new LinkedHashMap<>(multipliers));
    }

    public Trait(String name) {
        this(name, "", List.of(), Map.of());
    }
}
