package dev.ponder.program;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A score from 0 to 1. A shared consideration is one term, however often it is used. */
public sealed interface Term {
    /** A consideration: one value through one curve. */
    record Leaf(Expression value, CompiledCurve curve) implements Term {}

    /**
     * A group, without its muted members. The cheapest to score come first, so that a goal which cannot win is often dropped
     * before a predicate is asked.
     *
     * @param positions where each member stands in the group as it was written
     * @param flat the same members and weights, laid out for speed
     */
    record Branch(
            Combiner combiner, Term[] members, double[] weights, int[] positions, double totalWeight, FlatMember[] flat)
            implements Term {
        public Branch(Combiner combiner, Term[] members, double[] weights, int[] positions) {
            this(
                    combiner,
                    members,
                    weights,
                    positions,
                    Arrays.stream(weights).reduce(0, Double::sum),
                    IntStream.range(0, members.length)
                            .mapToObj(i -> FlatMember.of(members[i], weights[i], i))
                            .toArray(FlatMember[]::new));
        }
    }
}
