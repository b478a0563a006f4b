package dev.ponder.runtime;

import java.util.ArrayList;
import java.util.List;

/** A design whose goal Build takes a long search: a hut is made of goods that can be made, or bought with what others sell for. */
final class Workshop {
    static final String BUILD =
            "{'name': 'Build', 'pre': [{'input': 'plank', 'op': '>=', 'value': 20}, {'input': 'stone', 'op': '>=', 'value': 3}, {'input': 'iron', 'op': '>=', 'value': 8}, {'input': 'daylight'}]";

    private static final List<String> GOODS = List.of("wood", "stone", "ore", "coal", "iron", "plank");

    private Workshop() {}

    /** Returns the keys of a design with the workshop's helpers and these tasks. Each helper runs the action Work. */
    static String keys(String tasks) {
        List<String> inputs = new ArrayList<>(
                List.of(
                        "{'name': 'gold', 'type': 'number'}, {'name': 'alarm', 'type': 'boolean'}, {'name': 'daylight', 'type': 'boolean', 'default': true}"));
        List<String> all = new ArrayList<>(List.of(
                tasks,
                helper("Chop", 1, "wood 1"),
                helper("Quarry", 2, "stone 1"),
                helper("Dig", 2, "ore 1"),
                helper("Burn", 1, "wood -1", "coal 1"),
                helper("Saw", 1, "wood -1", "plank 2"),
                helper("Smelt", 1, "ore -1", "coal -1", "iron 1")));
        for (String good : GOODS) {
            inputs.add("{'name': '" + good + "', 'type': 'number'}");
            all.add(helper("Sell " + good, 1, good + " -1", "gold 1"));
            all.add(helper("Buy " + good, 1, "gold -2", good + " 1"));
        }
        return "'inputs': " + inputs + ", 'tasks': " + all;
    }

    private static String helper(String name, int cost, String... changes) {
        List<String> pre = new ArrayList<>();
        List<String> effects = new ArrayList<>();
        for (String change : changes) {
            String[] parts = change.split(" ", 2);
            effects.add("{'input': '%s', 'add': %s}".formatted(parts[0], parts[1]));
            if (parts[1].startsWith("-")) {
                pre.add("{'input': '%s', 'op': '>=', 'value': %s}".formatted(parts[0], parts[1].substring(1)));
            }
        }
        return "{'name': '%s', 'action': 'Work', 'cost': %s, 'pre': %s, 'effects': %s}"
                .formatted(name, cost, pre, effects);
    }
}
