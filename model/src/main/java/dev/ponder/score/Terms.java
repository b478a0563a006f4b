package dev.ponder.score;

import dev.ponder.program.Combiner;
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

    /** Returns a group's score, or 0 as soon as that is sure to be below the floor. */
    static double scoreUnlessBelow(Term.Branch group, double floor, Blackboard own, @Nullable Blackboard target) {
        Combiner combiner = group.combiner();
        Term[] members = group.members();
        // A geometric mean rises again when its root is taken.
        double least = combiner == Combiner.GEOMETRIC ? 0 : floor;
        double total = combiner.start();
        for (int i = 0; i < members.length; i++) {
            total = combiner.add(total, score(members[i], own, target), group.weights()[i], members.length);
            if ((total == 0 || total < least) && combiner.hasVeto()) {
                return 0;
            }
        }
        return combiner.finish(total, group.totalWeight(), members.length);
    }
}
