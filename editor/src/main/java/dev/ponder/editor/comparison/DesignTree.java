package dev.ponder.editor.comparison;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.design.Design;
import dev.ponder.design.Group;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.file.DesignJson;
import dev.ponder.file.Formats;
import dev.ponder.file.JsonLayout;
import dev.ponder.file.JsonObject;
import dev.ponder.file.JsonText;
import dev.ponder.file.WrittenObject;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns a design into {@link DesignNode}s and back, and says where in the design a path of their keys is. */
final class DesignTree {
    static final Map<String, Section> SECTIONS = Map.of(
            "inputs",
            Section.INPUT,
            "kinds",
            Section.KIND,
            "considerations",
            Section.SHARED,
            "tasks",
            Section.TASK,
            "profiles",
            Section.PROFILE,
            "traits",
            Section.TRAIT,
            "scenarios",
            Section.SCENARIO);

    static final String MEMBERS = "of";
    static final List<String> TASKS = List.of("tasks");

    private DesignTree() {}

    static DesignNode of(Design design) {
        ObjectNode json = DesignJson.write(design);
        // The format follows from the rest.
        json.remove("format");
        return object("", json, "", false, true);
    }

    /** Takes the root. It throws an {@link UnreadableException} if the keys do not go together. */
    static Design design(DesignNode root) {
        String text = JsonLayout.line(
                new JsonObject().put("format", Formats.NEWEST).json().setAll((ObjectNode) root.json()));
        return DesignJson.read(new JsonText("the merged design", text).value());
    }

    /** Returns the key of the first entry of a list that has that label. */
    static String key(String label) {
        return Names.key(label) + "#0";
    }

    /** Returns the entry or member that a path leads to or into, as far as the tree has it. */
    static Place place(DesignNode root, List<String> path) {
        Place place = Place.DESIGN;
        DesignNode node = root;
        for (int i = 0; i < path.size() && !path.get(i).equals("overrides"); i++) {
            DesignNode next = node.parts().get(path.get(i));
            if (next == null) {
                break;
            }
            if (node.kind() == DesignNode.Kind.LIST && (i == 1 || node.label().equals(MEMBERS))) {
                int position = List.copyOf(node.parts().keySet()).indexOf(path.get(i));
                place = i == 1 ? new Place(requireNonNull(SECTIONS.get(path.get(0))), position) : place.child(position);
            }
            node = next;
        }
        return place;
    }

    private static DesignNode object(String label, JsonNode json, String variant, boolean implied, boolean root) {
        Map<String, DesignNode> parts = new LinkedHashMap<>();
        boolean isRecord = json instanceof WrittenObject;
        for (Map.Entry<String, JsonNode> key : json.properties()) {
            parts.put(
                    Names.key(key.getKey()),
                    isRecord
                            ? node(key.getKey(), key.getValue(), json, implied, root)
                            : DesignNode.value(key.getKey(), key.getValue(), implied));
        }
        if (json instanceof WrittenObject written) {
            written.defaults()
                    .forEach((key, unset) ->
                            parts.computeIfAbsent(Names.key(key), unused -> node(key, unset, json, true, root)));
        }
        return new DesignNode(DesignNode.Kind.OBJECT, label, null, parts, variant, implied);
    }

    private static DesignNode node(String key, JsonNode json, JsonNode owner, boolean implied, boolean ofRoot) {
        if (json.isObject() && !key.equals("args")) {
            return object(key, json, key.equals("curve") ? json.path("type").asText() : "", implied, false);
        }
        boolean isScenario =
                owner instanceof WrittenObject written && written.defaults().containsKey("expect");
        boolean isList = json.isArray()
                && (ofRoot || key.equals(MEMBERS) || key.equals("overrides") || (key.equals("targets") && isScenario));
        if (!isList) {
            return DesignNode.value(key, json, implied);
        }
        List<DesignNode> items = new ArrayList<>();
        for (JsonNode item : json) {
            String variant = item.has(MEMBERS) ? "group" : key.equals(MEMBERS) && item.has("use") ? "use" : "";
            items.add(object(label(key, item), item, variant, false, false));
        }
        // A target's id is the one name in which letter case counts.
        UnaryOperator<String> keyOfLabel = key.equals("targets") ? UnaryOperator.identity() : Names::key;
        return new DesignNode(DesignNode.Kind.LIST, key, null, keyed(items, keyOfLabel), "", implied);
    }

    static Map<String, DesignNode> keyed(List<DesignNode> items, UnaryOperator<String> keyOfLabel) {
        Map<String, DesignNode> parts = new LinkedHashMap<>();
        Map<String, Integer> seen = new HashMap<>();
        for (DesignNode item : items) {
            String name = keyOfLabel.apply(item.label());
            parts.put(name + "#" + (seen.merge(name, 1, Integer::sum) - 1), item);
        }
        return parts;
    }

    private static String label(String list, JsonNode item) {
        if (list.equals("overrides")) {
            return Stream.concat(
                            Stream.of(
                                    item.has("use")
                                            ? "shared " + item.get("use").asText()
                                            : item.path("task").asText()),
                            item.path("member").valueStream().map(JsonNode::asText))
                    .collect(Collectors.joining(" > "));
        }
        return Stream.of("name", "use", "input", "id", "combine")
                .map(key -> item.path(key).asText())
                .filter(text -> !text.isBlank())
                .findFirst()
                .orElse(item.has(MEMBERS) ? Group.EMPTY.label() : "");
    }
}
