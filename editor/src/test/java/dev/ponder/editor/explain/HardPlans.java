package dev.ponder.editor.explain;

import dev.ponder.Examples;
import dev.ponder.design.Design;
import dev.ponder.plan.Domain;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tasks, as {@link Domain} writes them, that take a long search. */
public final class HardPlans {
    private HardPlans() {}

    /** Each switch takes a coin and there is one too few, which a search learns only by trying the switches in every combination. */
    public static Stream<String> switches(String goal, int count) {
        List<String> flags = IntStream.range(0, count)
                .mapToObj(i -> Character.toString('a' + i))
                .toList();
        return Stream.concat(
                Stream.of(goal + " 'pre': "
                        + flags.stream().map(flag -> "<" + flag + ">").toList()),
                flags.stream()
                        .map(flag -> "Set%s 'pre': [<gold < %s>], 'post': [<%1$s>], 'effects': [<gold += 1>]"
                                .formatted(flag, count - 1)));
    }

    /**
     * The goal Puzzle scores 1, and Idle 2 by its one curve. Puzzle gets ready and then rebuilds a tower of blocks in another
     * order. A plan for that is soon found, but proving one best takes more than the planner's limit.
     */
    public static Design tower() {
        List<String> start = List.of("table", "d", "h", "a", "k", "f", "m", "b", "j", "e", "l", "c", "i", "g");
        List<String> blocks = start.stream().skip(1).sorted().toList();
        List<String> inputs = new ArrayList<>();
        List<String> tasks = new ArrayList<>();
        for (String block : blocks) {
            inputs.add(flag(block + " clear", block.equals("g")));
            for (String from : start) {
                inputs.add(flag(block + " on " + from, start.indexOf(block) == start.indexOf(from) + 1));
                if (!from.equals(block)) {
                    tasks.addAll(moves(block, from));
                }
            }
            inputs.add(flag(block + " held", false));
        }
        List<String> goal = IntStream.range(1, blocks.size())
                .mapToObj(i -> blocks.get(i) + " on " + blocks.get(i - 1))
                .toList();
        return Examples.design("""
                'inputs': [{'name': 'wood', 'type': 'number'}, {'name': 'ready', 'type': 'boolean'}, %s, %s],
                'tasks': [
                  {'name': 'Idle', 'weight': 2, 'score': {'of': [{'input': 'wood', 'curve': {'type': 'linear', 'from': 1, 'to': 0}}]}},
                  {'name': 'Puzzle', 'score': {}, 'pre': [{'input': 'ready'}, %s]},
                  {'name': 'Prepare', 'post': [{'input': 'ready'}]}, %s]
                """.formatted(
                flag("free", true), String.join(", ", inputs), conditions(goal, true), String.join(", ", tasks)));
    }

    /** Returns the tasks that take a block off a place, and put it there. */
    private static List<String> moves(String block, String place) {
        List<String> lying = List.of(block + " on " + place, block + " clear", "free");
        List<String> held =
                place.equals("table") ? List.of(block + " held") : List.of(block + " held", place + " clear");
        return List.of(
                move("Take " + block + " off " + place, lying, held),
                move("Put " + block + " on " + place, held, lying));
    }

    private static String move(String name, List<String> before, List<String> after) {
        return "{'name': '%s', 'pre': [%s], 'post': [%s, %s]}"
                .formatted(name, conditions(before, true), conditions(before, false), conditions(after, true));
    }

    private static String conditions(List<String> inputs, boolean value) {
        return String.join(
                ", ",
                inputs.stream()
                        .map(input -> "{'input': '%s', 'value': %s}".formatted(input, value))
                        .toList());
    }

    private static String flag(String name, boolean preset) {
        return "{'name': '%s', 'type': 'boolean', 'default': %s}".formatted(name, preset);
    }
}
