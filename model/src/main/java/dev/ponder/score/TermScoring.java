package dev.ponder.score;

import dev.ponder.program.Combiner;
import dev.ponder.program.CompiledCurve;
import dev.ponder.program.CompiledMember;
import dev.ponder.program.CurveType;
import dev.ponder.program.Term;
import org.jspecify.annotations.Nullable;

/** Scores considerations and groups. It allocates nothing. */
public final class TermScoring {
    private TermScoring() {}

    /** Scores it for a goal's target. */
    public static double score(Term term, Blackboard own, @Nullable Blackboard target) {
        return score(term, own, target, target);
    }

    /** Scores it for a candidate of a pick. */
    public static double score(
            Term term, Blackboard own, @Nullable Blackboard target, @Nullable Blackboard goalTarget) {
        return term instanceof Term.Leaf leaf
                ? ResponseCurves.score(
                        leaf.curve(), ExpressionEvaluator.component(leaf.value(), 0, own, target, goalTarget))
                : scoreUnlessBelow((Term.Branch) term, 0, own, target, goalTarget);
    }

    /** Returns a group's score, or perhaps 0 if that is below the floor. No predicate is asked once it is sure to be. */
    static double scoreUnlessBelow(
            Term.Branch group,
            double floor,
            Blackboard own,
            @Nullable Blackboard target,
            @Nullable Blackboard goalTarget) {
        CompiledCurve curve = group.curve();
        // A curve may turn a low score into a high one.
        return curve == null
                ? combine(group, floor, own, target, goalTarget)
                : ResponseCurves.score(curve, combine(group, 0, own, target, goalTarget));
    }

    private static double combine(
            Term.Branch group,
            double floor,
            Blackboard own,
            @Nullable Blackboard target,
            @Nullable Blackboard goalTarget) {
        Combiner combiner = group.combiner();
        CompiledMember[] members = group.members();
        // A geometric mean rises again when its root is taken.
        double vetoed = floor > 0 && combiner != Combiner.GEOMETRIC ? floor : Double.MIN_VALUE;
        double least = combiner.hasVeto() ? vetoed : 0;
        double total = combiner.start();
        for (int i = 0; i < members.length; i++) {
            CompiledMember member = members[i];
            // A check is often mispredicted, and then costs as much as a few members that only read a number.
            if (((member.slot() < 0 && member.cell() < 0) || (i & 3) == 3) && total < least) {
                return 0;
            }
            total = combiner.add(total, score(member, own, target, goalTarget), member.weight(), members.length);
        }
        return combiner.finish(total, group.totalWeight(), members.length);
    }

    private static double score(
            CompiledMember member, Blackboard own, @Nullable Blackboard target, @Nullable Blackboard goalTarget) {
        CurveType type = member.type();
        if (type == null) {
            return score(member.term(), own, target, goalTarget);
        }
        double x;
        if (member.slot() >= 0) {
            x = own.numbers[member.slot()];
        } else if (member.cell() >= 0 && own.cache().has(member.cell(), own.version)) {
            x = own.cache().get(member.cell());
        } else {
            x = ExpressionEvaluator.component(((Term.Leaf) member.term()).value(), 0, own, target, goalTarget);
        }
        return ResponseCurves.score(type, member, x);
    }
}
