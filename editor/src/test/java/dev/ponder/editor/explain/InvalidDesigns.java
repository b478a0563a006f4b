package dev.ponder.editor.explain;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.DesignCheck;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonLayout;
import dev.ponder.file.JsonText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** Gives a design errors that leave it readable: wrong numbers, wrong names, and entries that are missing or duplicated. */
final class InvalidDesigns {
    private static final Set<String> NAME_KEYS = Set.of("name", "input", "use", "winner", "task");

    private InvalidDesigns() {}

    /** Returns the design with at least one error. */
    static Design corrupt(Design design, long seed) {
        Random random = new Random(seed);
        ObjectNode json = DesignJson.write(design);
        List<String> names = new ArrayList<>(json.findValuesAsText("name"));
        names.addAll(List.of("", "nowhere"));
        while (true) {
            corrupt(json, names, random);
            Design invalid = DesignJson.read(new JsonText("spoiled", JsonLayout.line(json)).value());
            if (!DesignCheck.of(new Catalog(invalid)).errors().isEmpty()) {
                return invalid;
            }
        }
    }

    private static void corrupt(JsonNode json, List<String> names, Random random) {
        if (json instanceof ArrayNode list && !list.isEmpty() && list.get(0).isObject() && random.nextInt(12) == 0) {
            JsonNode entry = list.remove(random.nextInt(list.size()));
            if (random.nextBoolean()) {
                list.add(entry).add(entry.deepCopy());
            }
        }
        for (Map.Entry<String, JsonNode> entry : json.properties()) {
            if (random.nextInt(20) != 0) {
                continue;
            }
            if (entry.getValue().isNumber() && !entry.getKey().equals("format")) {
                entry.setValue(new DoubleNode(random.nextInt(-1, 3)));
            } else if (NAME_KEYS.contains(entry.getKey())) {
                entry.setValue(new TextNode(names.get(random.nextInt(names.size()))));
            }
        }
        json.forEach(part -> corrupt(part, names, random));
    }
}
