package dev.ponder.editor.explain;

import dev.ponder.plan.Planner;
import dev.ponder.program.Comparison;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledEffect;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.Expression;
import dev.ponder.program.Op;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the helpers that may serve a condition, by what they change and in which direction. */
final class HelperLinks {
    private final Map<Integer, List<CompiledTask>> byInput = new HashMap<>();

    HelperLinks(CompiledTask[] tasks) {
        for (CompiledTask task : tasks) {
            for (int i = 0; task.helper() && i < task.rules().effects().length; i++) {
                byInput.computeIfAbsent(task.rules().effects()[i].input().index(), unused -> new ArrayList<>())
                        .add(task);
            }
        }
    }

    /** Returns their positions. */
    List<Integer> of(CompiledCondition condition) {
        return Stream.of(condition.value().reads())
                .flatMap(input -> byInput.getOrDefault(input.index(), List.of()).stream())
                .filter(task -> Planner.mayBringAbout(task, condition) && !movesWrongWay(task, condition))
                .map(CompiledTask::index)
                .distinct()
                .toList();
    }

    /** Returns whether all that a task does to a condition is to raise a number that must be low, or lower one that must be high. */
    static boolean movesWrongWay(CompiledTask task, CompiledCondition condition) {
        Expression test = condition.isFormula() ? condition.value().operands()[0] : null;
        Comparison op = test == null ? condition.op() : Comparison.of(test.op());
        if (op == null || !op.needsOrder()) {
            return false;
        }
        CompiledInput compared = (test == null ? condition.value() : test.operands()[0]).input();
        List<CompiledEffect> relevant = Stream.of(task.rules().effects())
                .filter(effect -> Arrays.asList(condition.value().reads()).contains(effect.input()))
                .toList();
        return !relevant.isEmpty()
                && relevant.stream()
                        .allMatch(effect ->
                                effect.adds() && effect.input() == compared && raises(effect) == op.allowsBelow());
    }

    /** An amount that is a formula is taken to be positive, unless it is written with "-=". */
    private static boolean raises(CompiledEffect effect) {
        Expression amount = effect.value().op() == Op.CACHED ? effect.value().operands()[0] : effect.value();
        return effect.isConstant() ? amount.constant()[0] > 0 : amount.op() != Op.NEGATE;
    }
}
