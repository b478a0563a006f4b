package dev.ponder.editor.explain;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.file.JsonText;
import dev.ponder.text.Decimals;
import java.util.stream.Stream;

/** Puts a task's args into words: {@code {"seconds": 5, "fast": true}} reads "seconds 5, fast". */
public final class ArgsText {
    private ArgsText() {}

    /** Takes JSON text, or nothing for no args. */
    public static String of(String json) {
        return json.isEmpty() ? "" : of(new JsonText("args", json).value().json(), false);
    }

    private static String of(JsonNode value, boolean nested) {
        if (value.isValueNode()) {
            return value.isNumber() ? Decimals.exact(value.doubleValue()) : value.asText();
        }
        Stream<String> parts = value.isArray()
                ? value.valueStream().map(item -> of(item, true))
                : value.propertyStream()
                        .map(entry -> entry.getValue().isBoolean()
                                ? (entry.getValue().booleanValue() ? "" : "not ") + entry.getKey()
                                : entry.getKey() + " " + of(entry.getValue(), true));
        return parts.collect(joining(", ", nested ? "(" : "", nested ? ")" : ""));
    }
}
