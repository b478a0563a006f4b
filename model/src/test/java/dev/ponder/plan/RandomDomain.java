package dev.ponder.plan;

import static java.util.stream.Collectors.joining;

import dev.ponder.Dice;
import dev.ponder.design.Input;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A small design with a goal as its last task, and a situation, both as JSON. Its few inputs make loops and contradictions common. */
public record RandomDomain(String design, String situation) {
    private static final List<String> ORDERS = List.of("<", "<=", "==", "!=", ">=", ">=", ">");
    private static final List<String> PLACES = List.of("[0, 0]", "[3, 0]", "[3, 4]");
    private static final List<String> INPUTS =
            List.of("a", "b", "c", "d", "target.open", "room", "room", "wood", "wood", "gold", "at", "at", "lucky");
    private static final String DECLARATIONS = """
            'inputs': [{'name': 'a', 'type': 'boolean'}, {'name': 'b', 'type': 'boolean'}, {'name': 'c', 'type': 'boolean'},
              {'name': 'd', 'type': 'boolean'}, {'name': 'target.open', 'type': 'boolean'}, {'name': 'lucky', 'type': 'predicate'},
              {'name': 'room', 'type': 'choice', 'options': ['hall', 'den', 'yard']},
              {'name': 'wood', 'type': 'number'}, {'name': 'gold', 'type': 'number'},
              {'name': 'at', 'type': 'vector', 'size': 2}, {'name': 'desk', 'type': 'vector', 'size': 2, 'default': [3, 4]},
              {'name': 'target.at', 'type': 'vector', 'size': 2, 'default': [3, 0]}],
            """;

    public static RandomDomain of(long seed) {
        Maker maker = new Maker(new Dice(seed));
        return new RandomDomain(DECLARATIONS + maker.tasks(), maker.situation());
    }

    private static final class Maker {
        private final Dice dice;
        private final List<String> inputs;

        Maker(Dice dice) {
            this.dice = dice;
            inputs = dice.several(2, 4, () -> dice.pick(INPUTS));
        }

        String tasks() {
            int count = dice.between(5, 11);
            return IntStream.range(0, count)
                    .mapToObj(i -> task(i, i == count - 1))
                    .collect(joining(",\n", "'tasks': [", "]"));
        }

        String situation() {
            List<String> state = inputs.stream()
                    .distinct()
                    .filter(input -> !Input.belongsToTarget(input))
                    .map(input -> "'%s': %s".formatted(input, dice.oneIn(12) ? "null" : value(input)))
                    .toList();
            return "{'state': {%s}, 'targets': [%s]}"
                    .formatted(String.join(", ", state), dice.oneIn(4) ? "" : "{'id': 't'}");
        }

        private String task(int index, boolean goal) {
            String kind = index < 2 || (goal ? dice.oneIn(5) : !dice.oneIn(3))
                    ? "simple"
                    : dice.pick(List.of("compound", "compound", "recursive", "abstract", "abstract"));
            Supplier<String> part = () -> "'T" + dice.between(0, index - 1) + "'";
            StringJoiner keys =
                    new StringJoiner(", ", "{", "}").add("'name': 'T%s', 'kind': '%s'".formatted(index, kind));
            keys.add(
                    switch (kind) {
                        case "simple" -> "'cost': " + dice.pick(List.of(1.0, 1.0, 1.0, 0.5, 2.0, 3.0));
                        case "abstract" -> "'options': " + dice.several(1, 3, part);
                        default -> "'steps': " + dice.several(dice.oneIn(4) ? 0 : 1, 3, part);
                    });
            keys.add("'pre': " + dice.several(0, goal || dice.oneIn(4) ? 2 : 1, this::condition));
            if (dice.oneIn(7)) {
                keys.add("'while': [" + condition() + "]");
            }
            if (kind.equals("simple") || dice.oneIn(2)) {
                keys.add("'post': " + dice.several(0, 2, this::condition));
                keys.add("'effects': " + dice.several(0, dice.oneIn(3) ? 2 : 1, this::effect));
            }
            if (dice.oneIn(8)) {
                keys.add("'helper': " + dice.oneIn(2));
            }
            return (goal ? keys.add("'score': {}") : keys).toString();
        }

        private String condition() {
            String input = dice.pick(inputs);
            if (input.equals("at") && !dice.oneIn(5)) {
                String other = dice.pick(List.of("'desk'", "'desk'", "'target.at'", "[0, 0]"));
                boolean turned = other.startsWith("'") && dice.oneIn(4);
                return "{'input': %s, 'measure': 'distance', 'to': %s, 'op': '%s', 'value': %s}"
                        .formatted(
                                turned ? other : "'at'",
                                turned ? "'at'" : other,
                                dice.oneIn(2) ? "<" : dice.pick(ORDERS),
                                dice.between(1, 4));
            }
            String op = isCounter(input) ? dice.pick(ORDERS) : dice.oneIn(4) ? "!=" : "==";
            return "{'input': '%s', 'op': '%s', 'value': %s}".formatted(input, op, value(input));
        }

        private String effect() {
            String picked = dice.pick(inputs);
            String input = picked.equals("lucky") ? "a" : picked.equals("at") && dice.oneIn(3) ? "desk" : picked;
            return isCounter(input) && !dice.oneIn(5)
                    ? "{'input': '%s', 'add': %s}".formatted(input, dice.pick(List.of(1, 1, 1, 2, -1, -1, -2)))
                    : "{'input': '%s', 'set': %s}".formatted(input, value(input));
        }

        private String value(String input) {
            return switch (input) {
                case "room" -> dice.pick(List.of("'hall'", "'den'", "'yard'"));
                case "wood", "gold" -> Integer.toString(dice.between(0, 4));
                case "at", "desk" -> dice.pick(PLACES);
                default -> Boolean.toString(dice.oneIn(2));
            };
        }

        private static boolean isCounter(String input) {
            return input.equals("wood") || input.equals("gold");
        }
    }
}
