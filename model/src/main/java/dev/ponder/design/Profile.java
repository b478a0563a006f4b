package dev.ponder.design;

import dev.ponder.situation.State;
import dev.ponder.situation.Withers;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A type of character: which goals it has, and how they differ for it. {@link Inheritance} merges in its bases.
 *
 * @param tasks the goals that it has; null for its base's, or else all
 * @param variety null for its base's, or else 0
 * @param state defaults for the character's inputs
 */
@Withers
public record Profile(
        String name,
        String note,
        @Nullable String base,
        @Nullable List<String> tasks,
        Map<String, Double> multipliers,
        @Nullable Double variety,
        State state,
        List<ProfileOverride> overrides)
        implements Named, ProfileBuilder.With {
    public Profile {
        tasks = tasks == null ? null : List.copyOf(tasks);
        multipliers = Collections.unmodifiableMap(new LinkedHashMap<>(multipliers));
        variety = base == null && variety != null && variety == 0 ? null : variety;
        overrides = List.copyOf(overrides);
    }

    public Profile(String name) {
        this(name, "", null, null, Map.of(), null, State.EMPTY, List.of());
    }
}
