package dev.ponder.agent;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledEffect;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledPick;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.Expression;
import dev.ponder.score.ScoringContext;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Compares what one design has with what the next has under the same name. */
final class DesignChanges {
    private final CompiledDesign before;
    private final CompiledDesign after;
    /** Expressions of either design get the same number if they are alike, so that a shared one is described once. */
    private final Map<Expression, Integer> numbers = new HashMap<>();

    private final Map<List<Object>, Integer> numbersByShape = new HashMap<>();

    DesignChanges(CompiledDesign before, CompiledDesign after) {
        this.before = before;
        this.after = after;
    }

    CompiledDesign after() {
        return after;
    }

    /** Returns the new position of a task, or {@link ScoringContext#NO_TASK} if it is gone. */
    int position(int task) {
        CompiledTask same = after.task(before.tasks()[task].name());
        return same == null ? ScoringContext.NO_TASK : same.index();
    }

    /** Returns whether a task is still there, and differs in nothing but scoring, notes, args, cost, timeout and cooldown. */
    boolean runsAlike(int task) {
        CompiledTask was = before.tasks()[task];
        CompiledTask now = after.task(was.name());
        return now != null && describe(before, was).equals(describe(after, now));
    }

    /** Lists all that bears on how a task runs, with names in place of positions. */
    private List<Object> describe(CompiledDesign design, CompiledTask task) {
        CompiledTask.Body body = task.body();
        CompiledTask.Rules rules = task.rules();
        List<Object> all = new ArrayList<>(Arrays.asList(task.kind(), task.helper(), Names.key(body.action())));
        Collections.addAll(all, body.attempts(), body.preempt(), body.interruptible());
        Arrays.stream(body.children()).forEach(child -> all.add(Names.key(design.tasks()[child].name())));
        for (int beside : body.during()) {
            all.add(Arrays.asList(
                    Names.key(design.tasks()[beside].name()),
                    Names.key(design.tasks()[beside].body().action())));
        }
        CompiledPick pick = task.pick();
        if (pick != null) {
            all.add(Arrays.stream(pick.kinds())
                    .mapToObj(kind -> design.kinds()[kind].name())
                    .collect(Collectors.toSet()));
        }
        for (CompiledCondition[] conditions : Arrays.asList(rules.pre(), rules.invariants(), rules.post())) {
            all.add(conditions.length);
            for (CompiledCondition condition : conditions) {
                Collections.addAll(
                        all, condition.op(), describe(condition.value().input(), condition.constant()));
                Collections.addAll(all, condition.ofGoalTarget(), number(design, condition.value()));
            }
        }
        for (CompiledEffect effect : rules.effects()) {
            Collections.addAll(
                    all,
                    effect.adds(),
                    effect.ofGoalTarget(),
                    Names.key(effect.input().name()));
            all.add(effect.isConstant() ? "constant" : number(design, effect.value()));
            Arrays.stream(effect.value().constant()).forEach(number -> all.add(describe(effect.input(), number)));
        }
        return all;
    }

    private int number(CompiledDesign design, Expression value) {
        Integer known = numbers.get(value);
        if (known == null) {
            CompiledInput input = value.input();
            List<Object> shape = new ArrayList<>(Arrays.asList(
                    value.op(), input == null ? Arrays.toString(value.constant()) : Names.key(input.name())));
            if (value.op().isAggregate() && value.kind() != Expression.ANY_KIND) {
                shape.add(design.kinds()[value.kind()].name());
            }
            for (Expression operand : value.operands()) {
                shape.add(number(design, operand));
            }
            known = numbersByShape.computeIfAbsent(shape, unused -> numbersByShape.size());
            numbers.put(value, known);
        }
        return known;
    }

    private static Object describe(@Nullable CompiledInput input, double number) {
        boolean option =
                input != null && number >= 0 && number < input.options().size();
        return input != null && option ? Names.key(input.options().get((int) number)) : number;
    }
}
