package dev.ponder.program;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A score from 0 to 1. A shared consideration is one term, however often it is used. */
public sealed interface Term {
    /** A consideration: one value through one curve. */
    record Leaf(Expression value, CompiledCurve curve) implements Term {}

    /**
     * A group, without its muted members. The cheapest to score come first, so that a goal which cannot win is often dropped
     * before a predicate is asked.
     *
     * @param curve what the combined score goes through
     */
    record Branch(
            Combiner combiner,
            CompiledMember[] members,
            @Nullable CompiledCurve curve,
            double totalWeight) implements Term {
        public Branch(Combiner combiner, CompiledMember[] members, @Nullable CompiledCurve curve) {
            this(
                    combiner,
                    members,
                    curve,
                    Arrays.stream(members).mapToDouble(CompiledMember::weight).reduce(0, Double::sum));
        }
    }
}
