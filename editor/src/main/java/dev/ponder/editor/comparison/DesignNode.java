package dev.ponder.editor.comparison;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.file.JsonObject;
import dev.ponder.situation.Withers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A part of a design's JSON, in the form that is compared: entries are found by name, and a key that is left out holds its default.
 *
 * @param label its key in the file, or its name in a list
 * @param value what it holds if it is one value; null if it has parts
 * @param parts by a key that ignores letter case, and numbers equal labels in order
 * @param variant what decides its other keys, such as a curve's type. Nodes of two variants are compared as wholes
 * @param implied whether the file leaves it out
 */
@Withers
record DesignNode(
        Kind kind,
        String label,
        @Nullable JsonNode value,
        Map<String, DesignNode> parts,
        String variant,
        boolean implied)
        implements DesignNodeBuilder.With {
    enum Kind {
        VALUE,
        OBJECT,
        LIST
    }

    static DesignNode value(String label, JsonNode value, boolean implied) {
        return new DesignNode(Kind.VALUE, label, value, Map.of(), "", implied);
    }

    /** Returns whether two say the same, whatever the order of their parts. A null one is missing. */
    static boolean same(@Nullable DesignNode one, @Nullable DesignNode other) {
        if (one == null || other == null) {
            return one == null && other == null;
        }
        return one.kind == Kind.VALUE
                ? one.implied == other.implied && Objects.equals(one.value, other.value)
                : one.hasPartsLike(other)
                        && one.parts.size() == other.parts.size()
                        && one.parts.entrySet().stream()
                                .allMatch(part -> same(part.getValue(), other.parts.get(part.getKey())));
    }

    /** Returns whether both have parts that can be compared one by one. */
    boolean hasPartsLike(DesignNode other) {
        return kind != Kind.VALUE && kind == other.kind && variant.equals(other.variant);
    }

    /** Returns it with other parts. It is left out of the file if it was, and all of those are. */
    DesignNode holding(Map<String, DesignNode> changed) {
        return new DesignNode(
                kind,
                label,
                null,
                changed,
                variant,
                implied && changed.values().stream().allMatch(DesignNode::implied));
    }

    @Nullable
    DesignNode at(List<String> path) {
        DesignNode node = this;
        for (String key : path) {
            node = node == null ? null : node.parts.get(key);
        }
        return node;
    }

    /** Changes the parts of the node at a path, which must be there. */
    DesignNode changing(List<String> path, Consumer<Map<String, DesignNode>> change) {
        Map<String, DesignNode> changed = new LinkedHashMap<>(parts);
        if (path.isEmpty()) {
            change.accept(changed);
        } else {
            changed.put(
                    path.get(0), requireNonNull(parts.get(path.get(0))).changing(path.subList(1, path.size()), change));
        }
        return holding(changed);
    }

    JsonNode json() {
        if (kind == Kind.LIST) {
            return JsonObject.array(parts.values(), DesignNode::json);
        }
        if (value != null) {
            return value;
        }
        JsonObject object = new JsonObject();
        parts.values().stream().filter(part -> !part.implied).forEach(part -> object.put(part.label, part.json()));
        return object.json();
    }

    static List<String> below(List<String> path, String key) {
        List<String> longer = new ArrayList<>(path.size() + 1);
        longer.addAll(path);
        longer.add(key);
        return longer;
    }
}
