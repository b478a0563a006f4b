package dev.ponder.file;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collection;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Builds a JSON object key by key, for output that Ponder never reads back. */
public final class JsonObject {
    private final ObjectNode json = JsonNodeFactory.instance.objectNode();

    public static <T> ArrayNode array(Collection<T> items, Function<T, JsonNode> writer) {
        return JsonNodeFactory.instance
                .arrayNode()
                .addAll(items.stream().map(writer).toList());
    }

    public ObjectNode json() {
        return json;
    }

    public JsonObject put(String key, JsonNode value) {
        json.set(key, value);
        return this;
    }

    public JsonObject put(String key, @Nullable String text) {
        json.put(key, text);
        return this;
    }

    public JsonObject put(String key, double number) {
        return put(key, new DoubleNode(number));
    }

    public <T> JsonObject optional(String key, @Nullable T value, Function<T, JsonNode> writer) {
        return value == null ? this : put(key, writer.apply(value));
    }

    public JsonObject flag(String key, boolean flag, boolean omitted) {
        return flag == omitted ? this : put(key, BooleanNode.valueOf(flag));
    }
}
