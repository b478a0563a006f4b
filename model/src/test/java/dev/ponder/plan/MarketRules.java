package dev.ponder.plan;

import dev.ponder.Dice;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** The conditions, effects and costs of {@link RandomMarket}. Each has its text for the planner, and its meaning in plain Java. */
final class MarketRules {
    /** The values at one point of a plan, under names such as "gold" and "stock@2". A target of -1 is none. */
    record View(Map<String, Double> values, int target, int goalTarget) {
        double get(String name) {
            return values.getOrDefault(cell(name), Double.NaN);
        }

        /** Takes "gold", "target.stock" or "goalTarget.open". */
        String cell(String name) {
            int dot = name.indexOf('.');
            return dot < 0 ? name : name.substring(dot + 1) + "@" + (name.startsWith("goal") ? goalTarget : target);
        }

        double distance() {
            return Math.abs(get("position") - get("target.position"));
        }
    }

    /** A test is true if its value is 1. "all." before a name that it reads stands for every target's. */
    record Rule(String text, ToDoubleFunction<View> value, String... reads) {
        boolean usesTarget() {
            return text.replace("sum('*', target.", "").matches("(.*\\W)?target\\..*");
        }
    }

    /** The rule gives the amount or the new value. */
    record Change(String input, boolean adds, Rule rule) {}

    static final String NEAR = "distance(position, target.position) < 1";

    /** Holds the target that a post has promised the character to be near, or -1. */
    static final String PROMISED = "promised";

    private MarketRules() {}

    static Rule near() {
        return test(NEAR, it -> it.distance() < 1 || (it.target >= 0 && it.get(PROMISED) == it.target), "position");
    }

    static Rule condition(Dice dice) {
        int n = dice.between(1, 3);
        return dice.pick(List.of(
                near(),
                near(),
                test("gold >= " + n, it -> it.get("gold") >= n, "gold"),
                test("wood >= " + n, it -> it.get("wood") >= n, "wood"),
                test("wood <= " + n, it -> it.get("wood") <= n, "wood"),
                test("axe", it -> it.get("axe") == 1, "axe"),
                test("not axe", it -> it.get("axe") == 0, "axe"),
                test("gold >= target.price", it -> it.get("gold") >= it.get("target.price"), "gold"),
                test("target.price < wood", it -> it.get("target.price") < it.get("wood"), "wood"),
                test("target.stock >= 1", it -> it.get("target.stock") >= 1, "target.stock"),
                test("target.open", it -> it.get("target.open") == 1, "target.open"),
                test("goalTarget.open", it -> it.get("goalTarget.open") == 1, "goalTarget.open"),
                test("wood + gold == " + n, it -> it.get("wood") + it.get("gold") == n, "wood", "gold"),
                test("target.price <= goalTarget.price", it -> it.get("target.price") <= it.get("goalTarget.price")),
                test("axe or wood >= 2", it -> it.get("axe") == 1 || it.get("wood") >= 2, "axe", "wood"),
                test("sum('*', target.stock) <= " + n, it -> allStock(it) <= n, "all.stock")));
    }

    static Change walk() {
        return change("position", "=", "target.position", it -> it.get("target.position"));
    }

    static Change effect(Dice dice) {
        int n = dice.between(1, 2);
        return dice.pick(List.of(
                walk(),
                change("gold", "+=", "" + n, it -> n),
                change("gold", "-=", "target.price", it -> -it.get("target.price")),
                change("gold", "=", "wood + 1", it -> it.get("wood") + 1, "wood"),
                change("wood", "+=", "1", it -> 1),
                change("wood", "-=", "1", it -> -1),
                change("wood", "+=", "target.stock", it -> it.get("target.stock"), "target.stock"),
                change("axe", "=", "true", it -> 1),
                change(
                        "axe",
                        "=",
                        "gold > 1",
                        it -> Double.isNaN(it.get("gold")) ? Double.NaN : it.get("gold") > 1 ? 1 : 0,
                        "gold"),
                change("target.stock", "-=", "1", it -> -1),
                change("target.open", "=", "true", it -> 1),
                change("goalTarget.open", "=", "true", it -> 1)));
    }

    static Rule cost(Dice dice) {
        int n = dice.between(1, 3);
        Rule plain = new Rule("" + n, it -> n);
        return dice.oneIn(2)
                ? plain
                : dice.pick(List.of(
                        new Rule("if(axe, 1, 4)", it -> 4 - 3 * it.get("axe"), "axe"),
                        new Rule(
                                "1 + distance(position, target.position) / 4", it -> 1 + it.distance() / 4, "position"),
                        new Rule("target.price", it -> it.get("target.price")),
                        new Rule("max(1, 4 - wood)", it -> Math.max(1, 4 - it.get("wood")), "wood")));
    }

    private static double allStock(View view) {
        return view.values.entrySet().stream()
                .filter(entry -> entry.getKey().startsWith("stock@"))
                .mapToDouble(Map.Entry::getValue)
                .sum();
    }

    private static Rule test(String text, Predicate<View> holds, String... reads) {
        return new Rule(text, view -> holds.test(view) ? 1 : 0, reads);
    }

    private static Change change(
            String input, String operator, String value, ToDoubleFunction<View> meaning, String... reads) {
        return new Change(input, !operator.equals("="), new Rule(input + " " + operator + " " + value, meaning, reads));
    }
}
