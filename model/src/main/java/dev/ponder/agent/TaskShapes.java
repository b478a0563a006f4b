package dev.ponder.agent;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledEffect;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledPick;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.Expression;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hashes all that bears on how a task runs, with names in place of positions. */
final class TaskShapes {
    private final CompiledDesign design;
    private final Map<Expression, Long> known = new HashMap<>();

    TaskShapes(CompiledDesign design) {
        this.design = design;
    }

    long of(CompiledTask task) {
        CompiledTask.Body body = task.body();
        CompiledTask.Rules rules = task.rules();
        long hash = Hash.addName(Hash.add(task.kind().ordinal(), task.helper()), body.action());
        hash = Hash.add(Hash.add(Hash.add(hash, body.attempts()), body.preempt()), body.interruptible());
        for (int child : body.children()) {
            hash = Hash.addName(hash, design.tasks()[child].name());
        }
        for (int beside : body.during()) {
            hash = Hash.addName(
                    Hash.addName(hash + 1, design.tasks()[beside].name()),
                    design.tasks()[beside].body().action());
        }
        CompiledPick pick = task.pick();
        if (pick != null) {
            // A sum, as the order of the kinds does not matter.
            hash = Hash.add(
                    hash,
                    Arrays.stream(pick.kinds())
                            .mapToLong(kind -> Hash.addName(0, design.kinds()[kind].name()))
                            .sum());
        }
        for (CompiledCondition[] conditions : Arrays.asList(rules.pre(), rules.invariants(), rules.post())) {
            hash = Hash.add(hash, conditions.length);
            for (CompiledCondition condition : conditions) {
                hash = addValue(
                        Hash.add(hash, condition.op().ordinal()),
                        condition.value().input(),
                        condition.constant());
                hash = Hash.add(Hash.add(hash, condition.ofGoalTarget()), of(condition.value()));
            }
        }
        for (CompiledEffect effect : rules.effects()) {
            hash = Hash.addName(
                    Hash.add(Hash.add(hash, effect.adds()), effect.ofGoalTarget()),
                    effect.input().name());
            hash = Hash.add(hash, effect.isConstant() ? 0 : of(effect.value()));
            for (double number : effect.value().constant()) {
                hash = addValue(hash, effect.input(), number);
            }
        }
        return hash;
    }

    long of(Expression value) {
        Long before = known.get(value);
        if (before != null) {
            return before;
        }
        CompiledInput input = value.input();
        long hash = Hash.addName(value.op().ordinal(), input == null ? "" : input.name());
        for (double number : value.constant()) {
            hash = Hash.addNumber(hash, number);
        }
        if (value.op().isAggregate() && value.kind() != Expression.ANY_KIND) {
            hash = Hash.addName(hash, design.kinds()[value.kind()].name());
        }
        for (Expression operand : value.operands()) {
            hash = Hash.add(hash, of(operand));
        }
        known.put(value, hash);
        return hash;
    }

    private static long addValue(long hash, @Nullable CompiledInput input, double number) {
        return input != null && number >= 0 && number < input.options().size()
                ? Hash.addName(hash, input.options().get((int) number))
                : Hash.addNumber(hash, number);
    }
}
