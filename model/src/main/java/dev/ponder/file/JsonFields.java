package dev.ponder.file;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.text.Names;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The keys of a JSON object, found in any letter case. A key whose value is null counts as left out. */
public final class JsonFields {
    private final JsonValue object;
    private final List<JsonValue> entries;

    JsonFields(JsonValue object, List<JsonValue> entries) {
        this.object = object;
        this.entries = entries;
    }

    static String givenTwice(String key) {
        return "a duplicate key: " + Names.quoted(key) + " is given twice";
    }

    /** Throws if the object has any other key. {@code what} names the object in the error. */
    public JsonFields only(String what, Collection<String> keys) {
        for (JsonValue entry : entries) {
            if (!keys.contains(entry.key()) && keys.stream().noneMatch(key -> matches(entry, key))) {
                throw entry.error("%s is not a key of %s%s"
                        .formatted(Names.quoted(entry.key()), what, Names.suggestion(entry.key(), keys)));
            }
        }
        return this;
    }

    /** Returns every entry, for an object whose keys are ids, in which letter case counts. */
    public List<JsonValue> entries() {
        return entries;
    }

    /** Returns every entry, for an object whose keys are names. */
    public List<JsonValue> named() {
        Set<String> seen = new HashSet<>();
        for (JsonValue entry : entries) {
            if (!seen.add(Names.key(entry.key()))) {
                throw entry.error(givenTwice(entry.key()));
            }
        }
        return entries;
    }

    /** Returns the value even if it is null, for the few keys where null differs from a missing key. */
    public @Nullable JsonValue written(String key) {
        JsonValue found = null;
        for (JsonValue entry : entries) {
            if (matches(entry, key)) {
                if (found != null) {
                    throw entry.error(givenTwice(entry.key()));
                }
                found = entry;
            }
        }
        return found;
    }

    public <T> @Nullable T optional(String key, Function<JsonValue, @Nullable T> reader) {
        JsonValue node = written(key);
        return node == null || node.json().isNull() ? null : reader.apply(node);
    }

    public <T> T optional(String key, Function<JsonValue, T> reader, T otherwise) {
        return requireNonNullElse(optional(key, reader), otherwise);
    }

    public JsonValue required(String key) {
        JsonValue node = written(key);
        if (node == null) {
            throw object.error("the key " + Names.quoted(key) + " is missing");
        }
        return node;
    }

    public String text(String key) {
        return optional(key, JsonValue::text, "");
    }

    public <T> List<T> list(String key, Function<JsonValue, T> reader) {
        return optional(key, node -> node.list(reader), List.of());
    }

    private static boolean matches(JsonValue entry, String key) {
        return entry.key().strip().equalsIgnoreCase(key);
    }
}
