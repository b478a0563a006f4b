package dev.ponder.editor.explain;

import dev.ponder.design.Design;
import dev.ponder.plan.Domain;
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

    /** The goal Puzzle scores 1, and Idle 2 by its one curve. Puzzle has a plan that borrows a coin, and proving that best means trying every combination. */
    public static Design puzzle(int switches) {
        return Domain.design(
                Stream.concat(
                        switches("Puzzle 'score': {},", switches),
                        Stream.of(
                                "Borrow 'cost': 9, 'effects': [<gold += -1>]",
                                "Steal 'cost': 8, 'pre': [<x>], 'effects': [<gold += -1>]",
                                "Mask 'cost': 2, 'post': [<x>]",
                                "Idle 'weight': 2, 'score': {'of': [{'input': 'wood', 'curve': {'type': 'linear', 'from': 1, 'to': 0}}]}")));
    }
}
