package dev.ponder.file;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.situation.Value;
import dev.ponder.text.Decimals;
import dev.ponder.text.Keyword;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Reads one type of value from JSON and writes it back. {@link KeyTable#object} makes a codec for a record. */
public record Codec<V>(Function<JsonValue, V> reader, Function<V, JsonNode> writer) {
    public static final Codec<String> TEXT = new Codec<>(JsonValue::text, TextNode::new);
    public static final Codec<String> ID = TEXT.readBy(JsonValue::id);
    /** Unity and Unreal have no null for text, and write "" for no name. */
    public static final Codec<String> NAME_OR_NONE =
            TEXT.readBy(node -> node.text().isBlank() ? null : node.text());

    public static final Codec<List<String>> TEXTS = TEXT.oneOrMany().readBy(Codec::readNames);
    /** A number or a boolean without quotes is a formula too. */
    static final Codec<String> FORMULA = TEXT.readBy(
            node -> node.json().isNumber() || node.json().isBoolean() ? JsonLayout.line(node.json()) : node.text());

    public static final Codec<Double> NUMBER = new Codec<>(JsonValue::number, DoubleNode::new);
    /** A formula, which is written without quotes if it is just a number. */
    static final Codec<String> AMOUNT =
            new Codec<>(node -> node.json().isNumber() ? Decimals.exact(node.number()) : node.text(), text -> {
                double number = Decimals.parse(text).orElse(Double.NaN);
                return Double.isFinite(number) && Decimals.exact(number).equals(text)
                        ? new DoubleNode(number)
                        : new TextNode(text);
            });

    public static final Codec<Integer> INTEGER = new Codec<>(JsonValue::integer, IntNode::new);
    public static final Codec<Boolean> FLAG = new Codec<>(JsonValue::flag, BooleanNode::valueOf);
    public static final Codec<Value> VALUE = new Codec<>(ValueJson::read, ValueJson::write);

    public static <K extends Keyword> Codec<K> keyword(K[] keywords) {
        return new Codec<>(node -> node.keyword(keywords), keyword -> new TextNode(keyword.word()));
    }

    public V read(JsonValue node) {
        return reader.apply(node);
    }

    public JsonNode write(V value) {
        return writer.apply(value);
    }

    /** Returns a codec that writes as this one does, but has another reader. */
    public Codec<V> readBy(Function<JsonValue, V> other) {
        return new Codec<>(other, writer);
    }

    /** Returns a codec that also accepts a string in place of the value. */
    public Codec<V> orText(Function<String, V> fromText) {
        return readBy(node -> node.json().isTextual() ? fromText.apply(node.text()) : read(node));
    }

    <W> Codec<W> map(Function<V, W> afterReading, Function<W, V> beforeWriting) {
        return new Codec<>(reader.andThen(afterReading), writer.compose(beforeWriting));
    }

    public Codec<List<V>> list() {
        return new Codec<>(node -> node.list(reader), items -> JsonObject.array(items, writer));
    }

    /** Returns a codec for a list, in which a single string stands for a list of one, or of none if it is blank. */
    public Codec<List<V>> oneOrMany() {
        return list().readBy(node -> !node.json().isTextual()
                ? node.list(reader)
                : node.text().isBlank() ? List.of() : Collections.singletonList(read(node)));
    }

    private static List<String> readNames(JsonValue node) {
        if (node.json().isTextual() && node.text().contains(",")) {
            throw node.expected("one name, or a list in [ ] with each name in its own quotes");
        }
        return TEXT.oneOrMany().read(node);
    }

    /** Returns a codec for a list of exactly two values; {@code form} describes them in an error. */
    Codec<List<V>> pair(String form) {
        return list().readBy(node -> {
            if (!node.json().isArray() || node.json().size() != 2) {
                throw node.expected(form);
            }
            return node.list(reader);
        });
    }

    /** Returns a codec for an object whose keys are names. */
    Codec<Map<String, V>> byName() {
        return new Codec<>(this::readByName, this::writeByName);
    }

    private Map<String, V> readByName(JsonValue node) {
        Map<String, V> values = new LinkedHashMap<>();
        node.fields().named().forEach(entry -> values.put(entry.key(), read(entry)));
        return values;
    }

    private JsonNode writeByName(Map<String, V> values) {
        JsonObject out = new JsonObject();
        values.forEach((name, value) -> out.put(name, write(value)));
        return out.json();
    }
}
