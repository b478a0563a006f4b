package dev.ponder.program;

import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The {@code args} of a task or a step.
 *
 * @param value null, a Boolean, a Double, a String, or an unmodifiable List or Map of those
 * @param byKey the entries of a map, under keys in any letter case
 */
public record Args(@Nullable Object value, Map<String, @Nullable Object> byKey) {
    public static final Args NONE = new Args(null);

    public Args(@Nullable Object value) {
        this(value, new TreeMap<>(String.CASE_INSENSITIVE_ORDER));
        if (value instanceof Map<?, ?> entries) {
            entries.forEach((key, entry) -> byKey.put(key.toString(), entry));
        }
    }
}
