package dev.ponder.situation;

import dev.ponder.text.Names;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Values by name, in the order given. */
public record State(Map<String, Value> values) {
    public static final State EMPTY = new State(Map.of());

    public State {
        values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
    }

    public @Nullable Value get(String name) {
        Value exact = values.get(name);
        return exact != null ? exact : values.get(spelling(name));
    }

    public State with(String name, Value value) {
        Map<String, Value> changed = new LinkedHashMap<>(values);
        changed.put(spelling(name), value);
        return new State(changed);
    }

    public State without(String name) {
        Map<String, Value> changed = new LinkedHashMap<>(values);
        changed.remove(spelling(name));
        return new State(changed);
    }

    private String spelling(String name) {
        return values.keySet().stream()
                .filter(given -> Names.same(given, name))
                .findFirst()
                .orElse(name);
    }
}
