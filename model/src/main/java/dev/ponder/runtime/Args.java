package dev.ponder.runtime;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.file.JsonText;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A task's {@code args} as plain Java values, read once so that an action can ask for them every frame. */
final class Args {
    private final @Nullable Object whole;
    private final Map<String, @Nullable Object> byKey = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    Args(String json) {
        whole = json.isEmpty() ? null : plain(new JsonText("args", json).value().json());
        if (whole instanceof Map<?, ?> entries) {
            entries.forEach((key, value) -> byKey.put(key.toString(), value));
        }
    }

    @Nullable
    Object whole() {
        return whole;
    }

    <T> @Nullable T get(String key, Class<T> type, String typeInWords) {
        Object value = byKey.get(key);
        if (value != null && !type.isInstance(value)) {
            throw new IllegalArgumentException("args: %s must be %s, not %s"
                    .formatted(
                            Names.quoted(key), typeInWords, value instanceof String text ? Names.quoted(text) : value));
        }
        return type.cast(value);
    }

    private static @Nullable Object plain(JsonNode json) {
        if (json.isObject()) {
            Map<String, @Nullable Object> entries = new LinkedHashMap<>();
            json.properties().forEach(entry -> entries.put(entry.getKey(), plain(entry.getValue())));
            return Collections.unmodifiableMap(entries);
        }
        if (json.isArray()) {
            List<@Nullable Object> items = new ArrayList<>();
            json.forEach(item -> items.add(plain(item)));
            return Collections.unmodifiableList(items);
        }
        if (json.isNumber()) {
            return json.doubleValue();
        }
        if (json.isBoolean()) {
            return json.booleanValue();
        }
        return json.textValue();
    }
}
