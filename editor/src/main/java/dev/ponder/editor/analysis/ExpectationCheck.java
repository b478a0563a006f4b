package dev.ponder.editor.analysis;

import dev.ponder.design.Expectation;
import dev.ponder.editor.explain.Ranking;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.RowStatus;
import dev.ponder.score.RankOrder;
import dev.ponder.situation.GoalTarget;
import dev.ponder.text.Decimals;
import dev.ponder.text.Names;
import dev.ponder.text.Rounding;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks a scenario's expected winner, order and scores against a ranking. A goal that is unranked or broken fails. */
final class ExpectationCheck {
    private final Ranking ranking;
    private final List<ScenarioResult.Failure> failures = new ArrayList<>();

    private ExpectationCheck(Ranking ranking) {
        this.ranking = ranking;
    }

    static List<ScenarioResult.Failure> failures(Expectation expect, Ranking ranking) {
        ExpectationCheck check = new ExpectationCheck(ranking);
        check.winner(expect.winner(), expect.target());
        expect.above().forEach(check::above);
        expect.scores().forEach(check::bounds);
        return check.failures;
    }

    private void winner(@Nullable String goal, @Nullable String target) {
        RankingRow winner = ranking.winner();
        boolean rightGoal = goal == null || (winner != null && Names.same(winner.name(), goal));
        boolean rightTarget = target == null || (winner != null && target.equals(winner.target()));
        if (rightGoal && rightTarget) {
            return;
        }
        String expected = (goal == null ? "a goal" : Names.quoted(goal)) + " to win"
                + (target == null ? "" : " on the target " + Names.quoted(target));
        String found = winner == null
                ? "no goal won"
                : winner.goalTarget().quoted() + " won with " + Rounding.brief(winner.score());
        fail(
                expected,
                rightGoal || goal == null ? found : found + " and " + describe(goal),
                new GoalTarget(goal == null ? "A goal" : goal, target).label() + " should win, but "
                        + (winner == null ? "no goal" : winner.goalTarget().label()) + " does.");
    }

    private void above(Expectation.Above pair) {
        RankingRow higher = scored(pair.higher());
        RankingRow lower = scored(pair.lower());
        if (higher == null || lower == null || place(higher) >= place(lower)) {
            fail(
                    Names.quoted(pair.higher()) + " above " + Names.quoted(pair.lower()),
                    describe(pair.higher()) + " and " + describe(pair.lower()),
                    pair.higher() + " should rank above " + pair.lower() + ".");
        }
    }

    private void bounds(Expectation.Bounds bounds) {
        RankingRow row = scored(bounds.goal());
        double score = row == null ? Double.NaN : RankOrder.rounded(row.score());
        if (!(score >= RankOrder.rounded(bounds.lowest()) && score <= RankOrder.rounded(bounds.highest()))) {
            String range = " score from " + Decimals.exact(bounds.lowest()) + " to " + Decimals.exact(bounds.highest());
            String found = row == null ? describe(bounds.goal()) : "it scored " + Decimals.exact(score);
            fail(Names.quoted(bounds.goal()) + " to" + range, found, bounds.goal() + " should" + range + ".");
        }
    }

    private @Nullable RankingRow scored(String goal) {
        RankingRow row = ranking.best(goal);
        return row == null || row.status() == RowStatus.BROKEN ? null : row;
    }

    private String describe(String goal) {
        RankingRow row = ranking.best(goal);
        if (row == null) {
            return Names.quoted(goal) + " is not ranked (it is muted, or not a goal of this profile)";
        }
        String name = row.goalTarget().quoted();
        if (row.status() == RowStatus.BROKEN) {
            return name + " is broken";
        }
        String status = row.status() == RowStatus.OK ? "" : " (" + row.status().word() + ")";
        return name + " is in place " + place(row) + " with " + Rounding.brief(row.score()) + status;
    }

    private int place(RankingRow row) {
        return ranking.rows().indexOf(row) + 1;
    }

    private void fail(String expected, String found, String brief) {
        failures.add(new ScenarioResult.Failure(expected, found, brief));
    }
}
