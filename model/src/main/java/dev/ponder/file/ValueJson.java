package dev.ponder.file;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.situation.Value;
import dev.ponder.text.Decimals;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Reads input values as Unity, Unreal, Godot and Lua write them, and writes them in one standard form. */
public final class ValueJson {
    private static final List<String> AXES = List.of("x", "y", "z");
    private static final Set<String> NOT_FINITE = Set.of("NaN", "Infinity", "-Infinity");

    private ValueJson() {}

    /** Reads any JSON. What no input could hold is kept as text and is no error yet, as the design may not read it. */
    public static Value read(JsonValue node) {
        JsonNode json = node.json();
        if (json.isNull()) {
            return Value.UNKNOWN;
        }
        if (json.isNumber()) {
            return new Value.Scalar(json.doubleValue() + 0.0);
        }
        if (json.isBoolean()) {
            return new Value.Flag(json.booleanValue());
        }
        if (json.isTextual()) {
            return NOT_FINITE.contains(json.textValue())
                    ? new Value.Scalar(Double.parseDouble(json.textValue()))
                    : new Value.Word(json.textValue());
        }
        List<JsonValue> parts = json.isArray()
                ? node.list(part -> part)
                : AXES.stream()
                        .map(node.fields()::written)
                        .takeWhile(Objects::nonNull)
                        .toList();
        List<Double> components = new ArrayList<>();
        for (JsonValue part : parts) {
            if (part.json().isNumber() || part.json().isNull()) {
                components.add(part.json().isNull() ? Double.NaN : part.json().doubleValue() + 0.0);
            } else {
                Decimals.parse(part.json().asText()).ifPresent(components::add);
            }
        }
        return parts.isEmpty() || components.size() < parts.size()
                ? new Value.Word(JsonLayout.line(json))
                : new Value.Vector(components);
    }

    public static JsonNode write(Value value) {
        if (value instanceof Value.Scalar scalar) {
            return new DoubleNode(scalar.number());
        }
        if (value instanceof Value.Flag flag) {
            return BooleanNode.valueOf(flag.on());
        }
        if (value instanceof Value.Vector vector) {
            return JsonObject.array(vector.components(), DoubleNode::new);
        }
        return value instanceof Value.Word word ? new TextNode(word.text()) : NullNode.instance;
    }
}
