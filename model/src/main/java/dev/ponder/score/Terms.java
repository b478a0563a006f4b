package dev.ponder.score;

import dev.ponder.program.Combiner;
import dev.ponder.program.CurveType;
import dev.ponder.program.FlatMember;
import dev.ponder.program.Term;
import org.jspecify.annotations.Nullable;

/** Scores considerations and groups. It allocates nothing. */
public final class Terms {
    private Terms() {}

    public static double score(Term term, Blackboard own, @Nullable Blackboard target) {
        return term instanceof Term.Leaf leaf
                ? ResponseCurves.score(leaf.curve(), Expressions.value(leaf.value(), own, target))
                : scoreUnlessBelow((Term.Branch) term, 0, own, target);
    }

    /** Returns a group's score, or perhaps 0 if that is below the floor. No predicate is asked once it is sure to be. */
    static double scoreUnlessBelow(Term.Branch group, double floor, Blackboard own, @Nullable Blackboard target) {
        Combiner combiner = group.combiner();
        FlatMember[] members = group.flat();
        // A geometric mean rises again when its root is taken.
        double vetoed = floor > 0 && combiner != Combiner.GEOMETRIC ? floor : Double.MIN_VALUE;
        double least = combiner.hasVeto() ? vetoed : 0;
        double total = combiner.start();
        for (FlatMember member : members) {
            if (member.checkpoint() && total < least) {
                return 0;
            }
            total = combiner.add(total, score(member, own, target), member.weight(), members.length);
        }
        return combiner.finish(total, group.totalWeight(), members.length);
    }

    private static double score(FlatMember member, Blackboard own, @Nullable Blackboard target) {
        CurveType type = member.type();
        if (type == null) {
            return score(member.term(), own, target);
        }
        double x = member.slot() >= 0
                ? own.numbers[member.slot()]
                : Expressions.value(((Term.Leaf) member.term()).value(), own, target);
        return ResponseCurves.score(type, member, x);
    }
}
