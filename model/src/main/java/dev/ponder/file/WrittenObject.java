package dev.ponder.file;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.function.Supplier;

/** The JSON of a record, which also knows the defaults of the keys that it leaves out. */
@SuppressWarnings({"serial", "unchecked"})
public final class WrittenObject extends ObjectNode {
    private final transient Supplier<Map<String, JsonNode>> defaults;

    WrittenObject(ObjectNode written, Supplier<Map<String, JsonNode>> defaults) {
        super(JsonNodeFactory.instance);
        setAll(written);
        this.defaults = defaults;
    }

    /** Returns each key of the record that has a default, with that. */
    public Map<String, JsonNode> defaults() {
        return defaults.get();
    }
}
