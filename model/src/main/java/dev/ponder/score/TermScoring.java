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
        if (!(term instanceof Term.Leaf leaf)) {
            return scoreUnlessBelow((Term.Branch) term, 0, own, target, goalTarget);
        }
        double x = ExpressionEvaluator.component(leaf.value(), 0, own, target, goalTarget);
        return own.missed ? guess(leaf.curve(), own) : ResponseCurves.score(leaf.curve(), x);
    }

    /**
     * Does as {@link #scoreUnlessBelow}, but asks the game nothing. A consideration that would have to counts at its best, and
     * adds to the agent's {@link Blackboard#guesses}.
     */
    static double bound(
            Term.Branch group,
            double floor,
            Blackboard own,
            @Nullable Blackboard target,
            @Nullable Blackboard goalTarget) {
        own.bounding = true;
        double most = scoreUnlessBelow(group, floor, own, target, goalTarget);
        own.bounding = false;
        return most;
    }

    /** Returns a group's score, or perhaps 0 if that is below the floor. No predicate is asked once it is sure to be. */
    static double scoreUnlessBelow(
            Term.Branch group,
            double floor,
            Blackboard own,
            @Nullable Blackboard target,
            @Nullable Blackboard goalTarget) {
        CompiledCurve curve = group.curve();
        if (curve == null) {
            return combine(group, floor, own, target, goalTarget);
        }
        // A curve may turn a low score into a high one.
        int guesses = own.guesses;
        double combined = combine(group, 0, own, target, goalTarget);
        return own.guesses != guesses ? guess(curve, own) : ResponseCurves.score(curve, combined);
    }

    private static double guess(CompiledCurve curve, Blackboard own) {
        own.missed = false;
        own.guesses++;
        return Math.max(curve.low(), curve.high());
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
        double x = Blackboard.UNASKED;
        if (member.slot() >= 0) {
            x = own.numbers[member.slot()];
        } else if (member.cell() >= 0 && own.cache().has(member.cell(), own.version)) {
            x = own.cache().get(member.cell());
        }
        return type == null || x == Blackboard.UNASKED
                ? score(member.term(), own, target, goalTarget)
                : ResponseCurves.score(type, member, x);
    }
}
