package dev.ponder.agent;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledEffect;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.InputType;
import dev.ponder.score.Blackboard;
import dev.ponder.score.Expressions;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that decides whether one goal has a plan. While its fingerprint stays the same, so does the planner's answer. */
final class PlanCacheKey {
    /** No state has this fingerprint. */
    static final long NONE = 0;

    private final CompiledCondition[] conditions;
    private final CompiledInput[] values;
    private final boolean readsPredicates;

    PlanCacheKey(CompiledDesign design, BitSet tasks) {
        BitSet asked = new BitSet();
        BitSet computed = new BitSet();
        tasks.stream().mapToObj(task -> design.tasks()[task].rules()).forEach(rules -> {
            Stream.concat(Arrays.stream(rules.pre()), Arrays.stream(rules.during()))
                    .forEach(condition -> asked.set(condition.index()));
            for (CompiledEffect effect : rules.effects()) {
                if (!Double.isNaN(effect.value().constant()[0])) {
                    computed.set(effect.input().index());
                }
            }
        });
        conditions =
                asked.stream().mapToObj(index -> design.conditions()[index]).toArray(CompiledCondition[]::new);
        // The planner does sums with what a task adds or sets. Of all else it asks only whether a condition holds.
        BitSet summed = new BitSet();
        boolean predicates = false;
        for (CompiledCondition condition : conditions) {
            List<CompiledInput> reads = Arrays.asList(condition.value().reads());
            predicates |= reads.stream().anyMatch(input -> input.type() == InputType.PREDICATE);
            if (reads.stream().anyMatch(input -> computed.get(input.index()))) {
                reads.forEach(input -> summed.set(input.index()));
            }
        }
        values = summed.stream().mapToObj(index -> design.inputs()[index]).toArray(CompiledInput[]::new);
        readsPredicates = predicates;
    }

    boolean readsPredicates() {
        return readsPredicates;
    }

    /** Asks every predicate that the conditions read. */
    long fingerprint(Blackboard own, @Nullable Blackboard target) {
        long hash = 0;
        for (CompiledCondition condition : conditions) {
            hash = RandomSource.mix(hash + (Expressions.holds(condition, own, target) ? 1 : 0));
        }
        for (CompiledInput input : values) {
            Blackboard board = input.ofTarget() ? target : own;
            for (int i = 0; board != null && i < input.width(); i++) {
                hash = RandomSource.mix(hash + Double.doubleToLongBits(board.get(input.slot() + i)));
            }
        }
        return hash | 1;
    }
}
