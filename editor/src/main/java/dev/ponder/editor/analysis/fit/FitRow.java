package dev.ponder.editor.analysis.fit;

import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.RowStatus;
import dev.ponder.editor.explain.ScoreBreakdown;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ExpressionEvaluator;
import dev.ponder.score.RankOrder;
import dev.ponder.score.ScoringContext;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One row of a scenario's ranking, which follows the knobs. Its inputs are read once, and it is scored again, by the design's own curves and
 * combiners, only when one of its numbers has moved.
 *
 * <p>Its comparisons return a lead: 0 or more if the thing is so, and then about the share by which it is; else below 0, the lower the further off.
 */
final class FitRow {
    static final double CERTAIN = 1;
    static final double HOPELESS = -100;
    private static final double JUST_SHORT = -1e-9;
    /** A group that scores less than this has no margin over 0. */
    private static final double ALIVE = 0.02;

    private static final double DEAD = 1e-7;

    final RankingRow row;
    final Set<FitParameter> parameters = new LinkedHashSet<>();
    private final List<TunedCurve> curves = new ArrayList<>();

    private final FitParameter weight;
    private final double factor;
    private final @Nullable TunedTerm group;
    private boolean stale = true;
    private boolean sound;
    private double score;
    private double logScore;
    private double logHope;

    FitRow(RankingRow row, ScoringContext context, ParameterSet board) {
        this.row = row;
        Blackboard target = ScoringContexts.target(context, row.target());

        weight = board.goalWeight(row.task());
        factor = row.multiplier() * row.momentumFactor();
        parameters.add(weight);
        group = row.group() == null ? null : term(row.group(), context.own(), target, board);
        parameters.forEach(parameter -> parameter.watch(() -> stale = true));
    }

    String name() {
        return row.goalTarget().quoted();
    }

    boolean isOut() {
        return row.status() != RowStatus.OK && row.status() != RowStatus.LOW;
    }

    boolean isSound() {
        refresh();
        return sound;
    }

    double score() {
        refresh();
        return score;
    }

    /** Says why no numbers can make it eligible, or returns null if some may. */
    @Nullable
    String whyNeverEligible() {
        if (group == null) {
            return name() + (row.status() == RowStatus.BROKEN ? " is broken" : " has no target there");
        }
        if (row.status() == RowStatus.COOLING) {
            return name() + " is cooling there";
        }
        if (factor == 0) {
            return "the profile multiplies " + name() + " by 0";
        }
        String veto = group.veto();
        return veto == null ? null : name() + " scores 0 there, as " + veto;
    }

    double eligible() {
        double least = row.goal().minScore();
        if (isOut()) {
            return HOPELESS;
        }
        if (score() <= least) {
            return shortBy(Math.log(least > 0 ? least : ALIVE * fullScore()) - logHope());
        }
        return least > 0
                ? logScore - Math.log(least)
                : Math.min(CERTAIN, ScenarioLoss.MARGIN * score / (ALIVE * fullScore()));
    }

    double ineligible() {
        double least = row.goal().minScore();
        if (isOut()) {
            return CERTAIN;
        }
        return score() <= least ? under(least) : shortBy(logScore - Math.log(least > 0 ? least : DEAD * fullScore()));
    }

    double atLeast(double bound) {
        return RankOrder.rounded(score()) >= RankOrder.rounded(bound)
                ? Math.max(0, logScore - Math.log(bound))
                : shortBy(Math.log(bound) - logHope());
    }

    double atMost(double bound) {
        return RankOrder.rounded(score()) <= RankOrder.rounded(bound)
                ? under(bound)
                : shortBy(logScore - Math.log(bound > 0 ? bound : DEAD * fullScore()));
    }

    /** Returns its lead in being eligible and ranked above another. */
    double beats(FitRow other) {
        int priority = Integer.compare(row.goal().priority(), other.row.goal().priority());
        return both(
                eligible(),
                priority > 0 ? CERTAIN : Math.max(other.ineligible(), priority < 0 ? HOPELESS : outscores(other)));
    }

    /** Returns its lead in being ranked above another, if only among those that are out. */
    double ranksAbove(FitRow other) {
        return Math.max(beats(other), both(both(ineligible(), other.ineligible()), outscores(other)));
    }

    /** Orders two rows of one goal as a ranking would now. */
    static int compare(FitRow one, FitRow other) {
        return RankOrder.compare(one.tier(), one.score(), 0, other.tier(), other.score(), 0);
    }

    private long tier() {
        return eligible() >= 0 ? row.goal().priority() : RankOrder.INELIGIBLE;
    }

    private double outscores(FitRow other) {
        if (!row.outscores(score(), other.row, other.score())) {
            return shortBy(other.logHope() - logHope());
        }
        return RankOrder.compareScores(score, other.score) == 0 ? 0 : Math.min(CERTAIN, logScore - other.logScore);
    }

    private double under(double bound) {
        return score == 0 ? CERTAIN : Math.max(0, Math.log(bound) - logScore);
    }

    private static double both(double one, double other) {
        return one < 0 && other < 0 ? one + other : Math.min(one, other);
    }

    private static double shortBy(double distance) {
        return JUST_SHORT - (distance > 0 ? Math.min(distance, -HOPELESS) : 0);
    }

    private double fullScore() {
        return Math.max(Double.MIN_NORMAL, (weight.value() > 0 ? weight.value() : DEAD) * factor);
    }

    private double logHope() {
        if (Double.isNaN(logHope)) {
            logHope = Math.log(Math.max(
                    Double.MIN_NORMAL,
                    group == null ? 0 : group.score(true) * fullScore() * (weight.value() > 0 ? 1 : DEAD)));
        }
        return logHope;
    }

    private void refresh() {
        if (stale) {
            stale = false;
            score = group == null ? 0 : group.score(false) * weight.value() * factor;
            logScore = Math.log(score);
            logHope = Double.NaN;
            sound = true;
            for (TunedCurve curve : curves) {
                sound &= curve.isSound();
            }
        }
    }

    private TunedTerm term(ScoreBreakdown scored, Blackboard own, @Nullable Blackboard target, ParameterSet board) {
        if (scored instanceof ScoreBreakdown.Branch branch) {
            List<FitParameter> weights = branch.combiner().usesWeights()
                    ? branch.members().stream().map(board::memberWeight).toList()
                    : List.of();
            parameters.addAll(weights);
            return new TunedTerm.Branch(
                    branch.combiner(),
                    branch.members().stream()
                            .map(member -> term(member, own, target, board))
                            .toList(),
                    weights);
        }
        TunedCurve curve = board.curve((ScoreBreakdown.Leaf) scored);
        curves.add(curve);
        parameters.addAll(curve.parameters());
        return new TunedTerm.Leaf(scored.name(), curve, ExpressionEvaluator.value(curve.expression, own, target));
    }
}
