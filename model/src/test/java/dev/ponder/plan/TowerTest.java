package dev.ponder.plan;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.situation.Situation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Blocks are restacked with one hand. Helpers undo each other's work there, which the heuristics cannot see. */
class TowerTest {
    private static final int BLOCKS = 14;

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aProblemTooHardToProveStillGetsAValidPlan(int seed) {
        Domain domain = new Domain(design(seed));

        assertThat(domain.planner.solve(domain.problem(""))).isEqualTo(PlanResult.PLAN);

        Catalog catalog = domain.compilation.catalog();
        ReferenceState start = ReferenceState.of(catalog, Situation.DEFAULTS);
        Merit merit =
                PlanValidator.of(domain.planner.plan(), catalog.design().tasks().get(0), start);
        assertThat(merit.steps()).isBetween(2 * BLOCKS, 8 * BLOCKS);
        assertThat(domain.planner.isOptimal()).isFalse();
    }

    private static Design design(int seed) {
        List<Integer> order = new ArrayList<>(IntStream.range(0, BLOCKS).boxed().toList());
        Collections.shuffle(order, new Random(seed));
        Set<String> facts = new TreeSet<>();
        Set<String> start = new HashSet<>(List.of("free", "down" + order.get(0), "clear" + order.get(BLOCKS - 1)));
        List<String> goal = new ArrayList<>();
        List<String> tasks = new ArrayList<>();
        for (int a = 0; a < BLOCKS; a++) {
            if (a > 0) {
                start.add(order.get(a) + "on" + order.get(a - 1));
                goal.add("{'input': '" + a + "on" + (a - 1) + "'}");
            }
            addBothWays(List.of("clear" + a, "free", "down" + a), List.of("held" + a), facts, tasks);
            for (int b = 0; b < BLOCKS; b++) {
                if (a != b) {
                    addBothWays(
                            List.of("clear" + a, "free", a + "on" + b), List.of("held" + a, "clear" + b), facts, tasks);
                }
            }
        }
        List<String> inputs = facts.stream()
                .map(fact -> "{'name': '%s', 'type': 'boolean', 'default': %s}".formatted(fact, start.contains(fact)))
                .toList();
        return Examples.design("'inputs': %s, 'tasks': [{'name': 'Goal', 'pre': %s}, %s]"
                .formatted(inputs, goal, String.join(", ", tasks)));
    }

    private static void addBothWays(List<String> resting, List<String> held, Set<String> facts, List<String> tasks) {
        facts.addAll(resting);
        facts.addAll(held);
        tasks.add(move(tasks.size(), resting, held));
        tasks.add(move(tasks.size(), held, resting));
    }

    private static String move(int number, List<String> from, List<String> to) {
        return "{'name': 'Move%s', 'pre': [%s], 'effects': [%s, %s]}"
                .formatted(number, each(from, ""), each(from, ", 'set': false"), each(to, ", 'set': true"));
    }

    private static String each(List<String> facts, String more) {
        return facts.stream()
                .map(fact -> "{'input': '" + fact + "'" + more + "}")
                .collect(joining(", "));
    }
}
