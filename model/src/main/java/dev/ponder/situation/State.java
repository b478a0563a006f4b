package dev.ponder.situation;

import dev.ponder.text.Names;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Input values by name, in the order given: the blackboard of an agent or of one target. */
public record State(Map<String, Value> values) {
    public static final State EMPTY = new State(Map.of());

    public State {
        values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
    }

    public @Nullable Value get(String name) {
        Value exact = values.get(name);
        return exact != null ? exact : values.get(existingKey(name));
    }

    public State with(String name, Value value) {
        Map<String, Value> changed = new LinkedHashMap<>(values);
        changed.put(existingKey(name), value);
        return new State(changed);
    }

    public State without(String name) {
        Map<String, Value> changed = new LinkedHashMap<>(values);
        changed.remove(existingKey(name));
        return new State(changed);
    }

    private String existingKey(String name) {
        return values.keySet().stream()
                .filter(given -> Names.same(given, name))
                .findFirst()
                .orElse(name);
    }
}
