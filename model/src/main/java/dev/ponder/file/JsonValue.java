package dev.ponder.file;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.text.Keyword;
import dev.ponder.text.Names;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A parsed JSON value that can report its file and line. Asking it for the wrong type throws {@link UnreadableException}. */
public final class JsonValue {
    private static final int MAX_QUOTED_LENGTH = 40;

    private final JsonText text;
    private final int rootIndex;
    private final @Nullable JsonValue parent;
    private final String key;
    private final JsonNode json;

    JsonValue(JsonText text, int rootIndex, @Nullable JsonValue parent, String key, JsonNode json) {
        this.text = text;
        this.rootIndex = rootIndex;
        this.parent = parent;
        this.key = key;
        this.json = json;
    }

    public JsonNode json() {
        return json;
    }

    /** Returns the key that it was written under. */
    public String key() {
        return key;
    }

    public String text() {
        if (!json.isTextual()) {
            throw expected("text in quotes");
        }
        return json.textValue();
    }

    public double number() {
        if (!json.isNumber() || !Double.isFinite(json.doubleValue())) {
            throw expected(json.isNumber() ? "a finite number" : "a number");
        }
        return json.doubleValue() + 0.0;
    }

    public int integer() {
        if (!json.isNumber() || json.doubleValue() != (int) json.doubleValue()) {
            throw expected("a whole number");
        }
        return (int) json.doubleValue();
    }

    public boolean flag() {
        if (!json.isBoolean()) {
            throw expected("true or false");
        }
        return json.booleanValue();
    }

    /** Returns an id, for which 7, 7.0 and "7" are all "7". */
    public String id() {
        if (json.isTextual() || json.isIntegralNumber()) {
            return json.asText();
        }
        if (!json.isNumber() || json.doubleValue() % 1 != 0) {
            throw expected("text or a whole number");
        }
        return new BigDecimal(json.doubleValue()).toBigInteger().toString();
    }

    public <K extends Keyword> K keyword(K[] keywords) {
        List<String> words = Arrays.stream(keywords).map(Keyword::word).toList();
        int index = Names.indexOf(words, text());
        if (index < 0) {
            throw error("%s is not a known %s (%s)%s"
                    .formatted(Names.quoted(text()), key, String.join(", ", words), Names.suggestion(text(), words)));
        }
        return keywords[index];
    }

    /** Returns whether it is {@code []} or <code>{}</code>, which Lua cannot tell apart. */
    public boolean isEmptyTable() {
        return json.isContainerNode() && json.isEmpty();
    }

    public <T> List<T> list(Function<JsonValue, T> reader) {
        if (!json.isArray() && !isEmptyTable()) {
            throw expected("a list in [ ]");
        }
        List<T> items = new ArrayList<>(json.size());
        for (int i = 0; i < json.size(); i++) {
            items.add(reader.apply(new JsonValue(text, rootIndex, this, Integer.toString(i), json.get(i))));
        }
        return items;
    }

    public JsonFields fields() {
        if (!json.isObject() && !isEmptyTable()) {
            throw expected("an object in { }");
        }
        List<JsonValue> entries = new ArrayList<>(json.size());
        json.forEachEntry((name, entry) -> entries.add(new JsonValue(text, rootIndex, this, name, entry)));
        return new JsonFields(this, entries);
    }

    /** Returns the file and line. */
    public String where() {
        return text.where(rootIndex, pointer());
    }

    public UnreadableException error(String cause) {
        return new UnreadableException(where() + ": " + cause);
    }

    UnreadableException expected(String what) {
        String found = JsonLayout.line(json);
        boolean quotedNumber =
                what.endsWith("number") && json.isTextual() && json.asText().matches("-?\\d+([.,]\\d+)?");
        String shown = found.length() > MAX_QUOTED_LENGTH ? found.substring(0, MAX_QUOTED_LENGTH) + "…" : found;
        String advice = "; write it without quotes" + (found.contains(",") ? ", and with a decimal point" : "");
        return error(subject() + " must be " + what + ", not " + shown + (quotedNumber ? advice : ""));
    }

    private String subject() {
        if (parent == null) {
            return "it";
        }
        return parent.json.isArray() ? "each entry of " + parent.subject() : Names.quoted(key);
    }

    private JsonPointer pointer() {
        return parent == null ? JsonPointer.empty() : parent.pointer().appendProperty(key);
    }
}
