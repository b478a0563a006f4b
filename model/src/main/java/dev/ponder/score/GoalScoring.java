package dev.ponder.score;

import dev.ponder.program.CompiledGoal;
import dev.ponder.program.Term;
import org.jspecify.annotations.Nullable;

/** Scores goals, and finds the winner among them. It allocates nothing. */
public final class GoalScoring {
    private GoalScoring() {}

    /** Returns the final score of one row whatever its status, or NaN if the goal has errors. */
    public static double score(CompiledGoal goal, ScoringContext context, @Nullable Blackboard target) {
        Term group = goal.score();
        return group == null
                ? Double.NaN
                : goal.finalScore(
                        TermScoring.score(group, context.own(), target), context.isCurrent(goal.task(), target));
    }

    /** Returns the final score of one row if that lets it win, else NaN. */
    public static double eligibleScore(CompiledGoal goal, ScoringContext context, @Nullable Blackboard target) {
        double score = context.isOut(goal, target) ? Double.NaN : score(goal, context, target);
        return score > goal.minScore() ? score : Double.NaN;
    }

    /** Finds the first row of the ranking, and returns whether there is one that can win. */
    public static boolean decide(ScoringContext context, Candidate winner) {
        winner.clear();
        challenge(context.profile().bestFirst(), context, winner);
        return !winner.isEmpty();
    }

    /** Replaces the winner so far with the best row of these goals, if that is better. Rows that cannot be are skipped. */
    public static void challenge(CompiledGoal[] goals, ScoringContext context, Candidate winner) {
        for (CompiledGoal goal : goals) {
            for (int row = context.rowOf(goal, 0); row >= 0; row = context.rowOf(goal, row + 1)) {
                compete(goal, context, row, winner.floorFor(goal.priority()), false, winner);
            }
        }
    }

    /** Offers a row to the winner so far, unless it scores below the floor. With {@code bounded}, its score may be only a bound. */
    static void compete(
            CompiledGoal goal, ScoringContext context, int row, double floor, boolean bounded, Candidate winner) {
        Blackboard target = goal.targeted() ? context.targets().get(row) : null;
        Term.Branch group = goal.score();
        boolean current = context.isCurrent(goal.task(), target);

        double most = goal.finalScore(1, current);
        if (most < floor || group == null || context.isOut(goal, target)) {
            return;
        }
        Blackboard own = context.own();
        int guesses = own.guesses;
        double score = goal.finalScore(
                bounded
                        ? TermScoring.bound(group, floor / most, own, target, target)
                        : TermScoring.scoreUnlessBelow(group, floor / most, own, target, target),
                current);
        if (score >= floor && score > goal.minScore()) {
            winner.offer(goal, target, score, RankOrder.tie(current, goal.task(), row), own.guesses == guesses);
        }
    }
}
