package dev.ponder.file;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.ponder.situation.SkippedKey;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Declares the JSON keys of a record once, for both reading and writing. A table is a function that passes each component of
 * a record through one of these methods, and makes a record of the results:
 *
 * <pre>{@code (keys, use) -> new Use(keys.required("use", TEXT, use.name()), keys.key("weight", NUMBER, use.weight()))}</pre>
 *
 * To read, it is run on the record's defaults, and the methods return what the JSON has. To write, it is run on the
 * record, and they collect its values. Keys are written in the order of the calls.
 */
public final class KeyTable {
    private record Entry<V>(Codec<V> codec, @Nullable V value, boolean always) {
        boolean holds(@Nullable Object other) {
            // Double.equals tells -0.0 from 0.
            return Objects.equals(value instanceof Double number ? (Object) (number + 0.0) : value, other);
        }

        void write(String key, JsonObject out) {
            out.put(key, value == null ? NullNode.instance : codec.write(value));
        }
    }

    private final @Nullable JsonFields source;
    private final Map<String, Entry<?>> entries = new LinkedHashMap<>();

    private KeyTable(@Nullable JsonFields source) {
        this.source = source;
    }

    /** Makes a record's codec. An unknown key is refused as "not a key of {@code what}", or skipped if that is null. */
    public static <T> Codec<T> object(@Nullable String what, T defaults, BiFunction<KeyTable, T, T> table) {
        Map<String, Entry<?>> unset = entries(defaults, table);
        AtomicReference<@Nullable Map<String, JsonNode>> written = new AtomicReference<>();
        // Only on demand, as a codec may refer to one that is still being made.
        Supplier<Map<String, JsonNode>> unsetJson =
                () -> requireNonNull(written.updateAndGet(known -> known != null ? known : json(unset)));
        return new Codec<>(
                node -> table.apply(
                        new KeyTable(
                                what == null ? node.fields() : node.fields().only(what, unset.keySet())),
                        defaults),
                value -> {
                    JsonObject out = new JsonObject();
                    entries(value, table).forEach((key, entry) -> {
                        if (entry.always()
                                || !entry.holds(requireNonNull(unset.get(key)).value())) {
                            entry.write(key, out);
                        }
                    });
                    return new WrittenObject(out.json(), unsetJson);
                });
    }

    private static Map<String, JsonNode> json(Map<String, Entry<?>> unset) {
        JsonObject out = new JsonObject();
        unset.forEach((key, entry) -> {
            if ("".equals(entry.value())) {
                // Empty text stands for none, which a codec need not be able to write.
                out.put(key, "");
            } else if (entry.value() != null && !entry.always()) {
                entry.write(key, out);
            }
        });
        Map<String, JsonNode> values = new LinkedHashMap<>();
        out.json().properties().forEach(property -> values.put(property.getKey(), property.getValue()));
        return values;
    }

    /** Returns the keys of a table. */
    public static <T> Set<String> of(T defaults, BiFunction<KeyTable, T, T> table) {
        return entries(defaults, table).keySet();
    }

    private static <T> Map<String, Entry<?>> entries(T value, BiFunction<KeyTable, T, T> table) {
        KeyTable keys = new KeyTable(null);
        T unused = table.apply(keys, value);
        return keys.entries;
    }

    /** Returns the keys that are not among the known ones; none when writing. */
    public List<SkippedKey> skipped(Collection<String> known) {
        return source == null ? List.of() : SkippedKeys.in(source, known);
    }

    /** A key that is left out when it holds its default. */
    public <V> V key(String key, Codec<V> codec, V value) {
        return requireNonNullElse(optional(key, codec, value), value);
    }

    /** A key whose default is null. */
    public <V> @Nullable V optional(String key, Codec<V> codec, @Nullable V value) {
        return source == null ? collect(key, codec, value, false) : source.optional(key, codec.reader());
    }

    /** A key that may be left out, but is always written. */
    public <V> V always(String key, Codec<V> codec, V value) {
        return requireNonNullElse(alwaysOrNull(key, codec, value), value);
    }

    /** A key that may be left out, but is always written, if need be as null. */
    public <V> @Nullable V alwaysOrNull(String key, Codec<V> codec, @Nullable V value) {
        return source == null ? collect(key, codec, value, true) : source.optional(key, codec.reader());
    }

    public <V> V required(String key, Codec<V> codec, V value) {
        return source == null ? always(key, codec, value) : codec.read(source.required(key));
    }

    /** A key whose explicit null is passed to the codec, and does not count as left out. */
    <V> @Nullable V literal(String key, Codec<V> codec, @Nullable V value) {
        JsonValue node = source == null ? null : source.written(key);
        return node == null ? collect(key, codec, value, false) : codec.read(node);
    }

    private <V> @Nullable V collect(String key, Codec<V> codec, @Nullable V value, boolean always) {
        entries.put(key, new Entry<>(codec, value, always));
        return value;
    }
}
