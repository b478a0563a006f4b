package dev.ponder.agent;

import dev.ponder.plan.Relevance;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledEffect;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.Expression;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ExpressionEvaluator;
import dev.ponder.score.PickCandidates;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that decides whether one goal has a plan. While its fingerprint stays the same, so does the planner's answer. */
final class PlanCacheKey {
    /** No state has this fingerprint. */
    static final long NONE = 0;

    final CompiledTask[] pickers;

    private final int[] coolingTasks;
    private final CompiledCondition[] conditions;
    private final CompiledInput[] values;
    private final boolean readsAllTargets;

    /** Takes the tasks that a plan for the goal could hold. */
    PlanCacheKey(List<CompiledTask> tasks) {
        pickers = tasks.stream().filter(task -> task.pick() != null).toArray(CompiledTask[]::new);
        coolingTasks = tasks.stream()
                .filter(task -> task.body().cooldown() > 0)
                .mapToInt(CompiledTask::index)
                .toArray();
        conditions = tasks.stream()
                .flatMap(task -> Arrays.stream(task.rules().needs()))
                .distinct()
                .toArray(CompiledCondition[]::new);
        List<CompiledEffect> effects = tasks.stream()
                .flatMap(task -> Arrays.stream(task.rules().effects()))
                .collect(Collectors.toList());
        readsAllTargets = tasks.stream()
                .flatMap(task -> Arrays.stream(Relevance.valuesOf(task)))
                .anyMatch(Expression::readsAllTargets);

        // The planner does sums with what a task adds or sets. Of all else it asks only whether a condition holds.
        Set<CompiledInput> changed = effects.stream().map(CompiledEffect::input).collect(Collectors.toSet());
        Set<CompiledInput> computed = effects.stream()
                .filter(effect ->
                        !effect.isConstant() || !Double.isNaN(effect.value().constant()[0]))
                .map(CompiledEffect::input)
                .collect(Collectors.toSet());
        Stream<Expression> varying = Arrays.stream(conditions)
                .filter(condition -> Arrays.stream(condition.value().reads())
                        .anyMatch((condition.isFormula() ? changed : computed)::contains))
                .map(CompiledCondition::value);
        values = Stream.concat(varying, effects.stream().map(CompiledEffect::value))
                .flatMap(value -> Arrays.stream(value.reads()))
                .distinct()
                .toArray(CompiledInput[]::new);
    }

    /** Asks the game all that the planner could. It overwrites the candidates. */
    long fingerprint(AgentCore agent, @Nullable Blackboard target, PickCandidates candidates) {
        Blackboard own = agent.board();
        long hash = mix(0, own, target, target);
        for (CompiledTask picker : pickers) {
            candidates.find(picker, agent.perception.context.profile().source(), own, target);
            hash = Hash.mix(hash + candidates.size());
            for (int rank = 0; rank < candidates.size(); rank++) {
                hash = mix(Hash.addText(hash, candidates.get(rank).id()), own, candidates.get(rank), target);
            }
        }
        for (int task : coolingTasks) {
            hash = Hash.mix(hash + (agent.timers.isCooling(task, null) ? 1 : 0));
        }
        for (int i = 0;
                readsAllTargets && values.length > 0 && i < own.targets().size();
                i++) {
            hash = mixValues(
                    Hash.mix(hash + own.targets().get(i).kind()),
                    own,
                    own.targets().get(i));
        }
        return hash | 1;
    }

    private long mix(long hash, Blackboard own, @Nullable Blackboard target, @Nullable Blackboard goalTarget) {
        long mixed = hash;
        for (CompiledCondition condition : conditions) {
            mixed = Hash.mix(mixed + (ExpressionEvaluator.holds(condition, own, target, goalTarget) ? 1 : 0));
        }
        return mixValues(mixed, own, target);
    }

    private long mixValues(long hash, Blackboard own, @Nullable Blackboard target) {
        long mixed = hash;
        for (CompiledInput input : values) {
            Blackboard board = input.ofTarget() ? target : own;
            for (int i = 0; board != null && i < input.width(); i++) {
                mixed = Hash.addNumber(mixed, board.get(input.slot() + i));
            }
        }
        return mixed;
    }
}
