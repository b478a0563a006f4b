package dev.ponder.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Writes the parts of designs for the planner, as JSON with ' for ". */
final class PlanningDesigns {
    private static final List<String> GOODS = List.of("wood", "stone", "ore", "coal", "iron", "plank");

    private PlanningDesigns() {}

    static String json(List<String> inputs, List<String> tasks) {
        return "{'format': 2, 'inputs': %s, 'tasks': %s}"
                .formatted(inputs, tasks)
                .replace('\'', '"');
    }

    static String flag(String name) {
        return "{'name': '" + name + "', 'type': 'boolean'}";
    }

    /** A hut is built of goods that can be made, or bought with what others sell for. Its best plan costs 21. */
    static String workshop() {
        List<String> inputs = new ArrayList<>(List.of(flag("keen"), number("gold")));
        List<String> tasks = new ArrayList<>(List.of(
                "{'name': 'Build', 'action': 'Work', 'score': {'of': [{'input': 'keen'}]}, 'pre': %s}"
                        .formatted(List.of(atLeast("plank", 4), atLeast("stone", 3), atLeast("iron", 2))),
                trade("Chop", 1, List.of(), "wood", 1),
                trade("Quarry", 2, List.of(), "stone", 1),
                trade("Dig", 2, List.of(), "ore", 1),
                trade("Burn", 1, List.of("wood"), "coal", 1),
                trade("Saw", 1, List.of("wood"), "plank", 2),
                trade("Smelt", 1, List.of("ore", "coal"), "iron", 1)));
        for (String good : GOODS) {
            inputs.add(number(good));
            tasks.add(trade("Sell " + good, 1, List.of(good), "gold", 1));
        }
        GOODS.forEach(good -> tasks.add(trade("Buy " + good, 1, List.of("gold", "gold"), good, 1)));
        return json(inputs, tasks);
    }

    /** Each goal needs a part of its own. Each part is made from the one before, and the first with more gold than there is. */
    static String goalsWithNoPlan(int goals) {
        List<String> inputs = new ArrayList<>(List.of(flag("keen"), number("gold")));
        List<String> tasks = new ArrayList<>();
        for (int i = 0; i < goals; i++) {
            inputs.add(flag("part" + i));
            tasks.add(
                    "{'name': 'Goal%s', 'action': 'Work', 'score': {'of': [{'input': 'keen'}]}, 'weight': %s, 'pre': [{'input': 'part%s'}]}"
                            .formatted(i, 1 + i * 37 % 101, i));
            tasks.add("{'name': 'Make%s', 'action': 'Work', 'pre': [%s], 'post': [{'input': 'part%s'}]}"
                    .formatted(i, i == 0 ? atLeast("gold", 10) : "{'input': 'part" + (i - 1) + "'}", i));
        }
        return json(inputs, tasks);
    }

    /** Takes what a task uses up, with a name for each piece. */
    private static String trade(String name, int cost, List<String> used, String made, int count) {
        List<String> pre = new ArrayList<>();
        List<String> effects = new ArrayList<>(List.of(add(made, count)));
        used.stream().distinct().forEach(good -> {
            pre.add(atLeast(good, Collections.frequency(used, good)));
            effects.add(add(good, -Collections.frequency(used, good)));
        });
        return "{'name': '%s', 'action': 'Work', 'cost': %s, 'pre': %s, 'effects': %s}"
                .formatted(name, cost, pre, effects);
    }

    private static String number(String name) {
        return "{'name': '" + name + "', 'type': 'number'}";
    }

    private static String atLeast(String input, int value) {
        return "{'input': '%s', 'op': '>=', 'value': %s}".formatted(input, value);
    }

    private static String add(String input, int amount) {
        return "{'input': '%s', 'add': %s}".formatted(input, amount);
    }
}
