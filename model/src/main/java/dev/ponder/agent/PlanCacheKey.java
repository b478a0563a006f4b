package dev.ponder.agent;

import dev.ponder.plan.Relevance;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledEffect;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ExpressionEvaluator;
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

    private final CompiledCondition[] conditions;
    private final CompiledInput[] values;
    private final boolean readsAllTargets;

    /** Takes the tasks that a plan for the goal could hold. */
    PlanCacheKey(List<CompiledTask> tasks) {
        Stream<CompiledCondition> needs = tasks.stream().map(Relevance::needs).flatMap(Arrays::stream);
        conditions = needs.distinct().toArray(CompiledCondition[]::new);
        readsAllTargets = Arrays.stream(conditions)
                .anyMatch(condition -> condition.value().readsAllTargets());
        // The planner does sums with what a task adds or sets. Of all else it asks only whether a condition holds.
        Set<CompiledInput> computed = tasks.stream()
                .flatMap(task -> Arrays.stream(task.rules().effects()))
                .filter(effect -> !Double.isNaN(effect.value().constant()[0]))
                .map(CompiledEffect::input)
                .collect(Collectors.toSet());
        values = Arrays.stream(conditions)
                .map(condition -> condition.value().reads())
                .filter(reads -> Arrays.stream(reads).anyMatch(computed::contains))
                .flatMap(Arrays::stream)
                .distinct()
                .toArray(CompiledInput[]::new);
    }

    /** Asks every predicate that the conditions read. */
    long fingerprint(Blackboard own, @Nullable Blackboard target) {
        long hash = 0;
        for (CompiledCondition condition : conditions) {
            hash = RandomSource.mix(hash + (ExpressionEvaluator.holds(condition, own, target) ? 1 : 0));
        }
        for (CompiledInput input : values) {
            hash = mix(hash, input, input.ofTarget() ? target : own);
            for (int i = 0;
                    readsAllTargets && input.ofTarget() && i < own.targets().size();
                    i++) {
                hash = mix(hash, input, own.targets().get(i));
            }
        }
        for (int i = 0;
                readsAllTargets && values.length > 0 && i < own.targets().size();
                i++) {
            hash = RandomSource.mix(hash + own.targets().get(i).kind());
        }
        return hash | 1;
    }

    private static long mix(long hash, CompiledInput input, @Nullable Blackboard board) {
        long mixed = hash;
        for (int i = 0; board != null && i < input.width(); i++) {
            mixed = RandomSource.mix(mixed + Double.doubleToLongBits(board.get(input.slot() + i)));
        }
        return mixed;
    }
}
