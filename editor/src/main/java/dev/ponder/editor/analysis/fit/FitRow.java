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
 * One row of a scenario's ranking, rescored when one of its parameters moves. Its inputs are read only once.
 *
 * <p>Each comparison returns a <em>lead</em>, which is about a log ratio of scores. It is 0 or more if the comparison holds.
 * Otherwise it is negative, and lower the further the comparison is from holding, which gives the optimizers a slope.
 */
final class FitRow {
    static final double MAX_LEAD = 1;
    static final double MIN_LEAD = -100;
    private static final double JUST_SHORT = -1e-9;
    /** With no minScore, a group must score this much to be eligible with a full margin. */
    private static final double SAFE_SCORE = 0.02;

    /** Stands in for a score of 0, which has no logarithm. */
    private static final double NEAR_ZERO = 1e-7;

    final RankingRow row;
    final Set<FitParameter> parameters = new LinkedHashSet<>();
    private final List<TunedCurve> curves = new ArrayList<>();

    private final FitParameter weight;
    private final double factor;
    private final @Nullable TunedTerm group;
    private boolean stale = true;
    private boolean valid;
    private double score;
    private double logScore;
    private double logSmoothScore;

    FitRow(RankingRow row, ScoringContext context, ParameterSet all) {
        this.row = row;
        Blackboard target = ScoringContexts.target(context, row.target());

        weight = all.goalWeight(context.profile(), row.goal());
        factor = row.goal().multiplier() * row.momentumFactor();
        parameters.add(weight);
        group = row.group() == null ? null : term(row.group(), context, target, all);
        parameters.forEach(parameter -> parameter.addListener(() -> stale = true));
    }

    String name() {
        return row.goalTarget().quoted();
    }

    int priority() {
        return row.goal().priority();
    }

    boolean isExcluded() {
        return row.status() != RowStatus.OK && row.status() != RowStatus.LOW;
    }

    boolean isValid() {
        refresh();
        return valid;
    }

    double score() {
        refresh();
        return score;
    }

    /** Says why no parameter values can make it eligible, or returns null if some may. */
    @Nullable
    String whyNeverEligible() {
        if (group == null) {
            return name() + (row.status() == RowStatus.BROKEN ? " is broken" : " has no target there");
        }
        if (isExcluded()) {
            return name() + " is " + row.status().word() + " there";
        }
        if (factor == 0) {
            return (row.multiplier() == 0 ? "the profile" : "a trait") + " multiplies " + name() + " by 0";
        }
        String veto = group.veto();
        return veto == null ? null : name() + " scores 0 there, as " + veto;
    }

    double eligible() {
        double minScore = row.goal().minScore();
        if (isExcluded()) {
            return MIN_LEAD;
        }
        if (score() <= minScore) {
            return shortBy(Math.log(minScore > 0 ? minScore : SAFE_SCORE * maxScore()) - logSmoothScore());
        }
        return minScore > 0
                ? logScore - Math.log(minScore)
                : Math.min(MAX_LEAD, ScenarioLoss.MARGIN * score / (SAFE_SCORE * maxScore()));
    }

    double ineligible() {
        double minScore = row.goal().minScore();
        if (isExcluded()) {
            return MAX_LEAD;
        }
        return score() <= minScore
                ? under(minScore)
                : shortBy(logScore - Math.log(minScore > 0 ? minScore : NEAR_ZERO * maxScore()));
    }

    double atLeast(double bound) {
        return RankOrder.rounded(score()) >= RankOrder.rounded(bound)
                ? Math.max(0, logScore - Math.log(bound))
                : shortBy(Math.log(bound) - logSmoothScore());
    }

    double atMost(double bound) {
        return RankOrder.rounded(score()) <= RankOrder.rounded(bound)
                ? under(bound)
                : shortBy(logScore - Math.log(bound > 0 ? bound : NEAR_ZERO * maxScore()));
    }

    /** Returns its lead in being eligible and ranked above another. */
    double beats(FitRow other) {
        int priority = Integer.compare(priority(), other.priority());
        double ahead =
                priority > 0 ? MAX_LEAD : Math.max(other.ineligible(), priority < 0 ? MIN_LEAD : outscores(other));
        return both(eligible(), ahead);
    }

    /** Returns its lead in being ranked above another, which also holds among rows that are not eligible. */
    double ranksAbove(FitRow other) {
        return Math.max(beats(other), both(both(ineligible(), other.ineligible()), outscores(other)));
    }

    /** Orders two rows of one goal as a ranking would now. */
    static int compare(FitRow one, FitRow other) {
        return RankOrder.compare(one.tier(), one.score(), 0, other.tier(), other.score(), 0);
    }

    private long tier() {
        return eligible() >= 0 ? priority() : RankOrder.INELIGIBLE;
    }

    private double outscores(FitRow other) {
        if (!row.outscores(score(), other.row, other.score())) {
            return shortBy(other.logSmoothScore() - logSmoothScore());
        }
        return RankOrder.compareScores(score, other.score) == 0 ? 0 : Math.min(MAX_LEAD, logScore - other.logScore);
    }

    private double under(double bound) {
        return score == 0 ? MAX_LEAD : Math.max(0, Math.log(bound) - logScore);
    }

    private static double both(double one, double other) {
        return one < 0 && other < 0 ? one + other : Math.min(one, other);
    }

    private static double shortBy(double distance) {
        return JUST_SHORT - (distance > 0 ? Math.min(distance, -MIN_LEAD) : 0);
    }

    private double maxScore() {
        return Math.max(Double.MIN_NORMAL, (weight.value() > 0 ? weight.value() : NEAR_ZERO) * factor);
    }

    private double logSmoothScore() {
        if (Double.isNaN(logSmoothScore)) {
            double smooth = group == null ? 0 : group.score(true) * maxScore() * (weight.value() > 0 ? 1 : NEAR_ZERO);
            logSmoothScore = Math.log(Math.max(Double.MIN_NORMAL, smooth));
        }
        return logSmoothScore;
    }

    private void refresh() {
        if (stale) {
            stale = false;
            score = group == null ? 0 : group.score(false) * weight.value() * factor;
            logScore = Math.log(score);
            logSmoothScore = Double.NaN;
            valid = true;
            for (TunedCurve curve : curves) {
                valid &= curve.isValid();
            }
        }
    }

    private TunedTerm term(
            ScoreBreakdown scored, ScoringContext context, @Nullable Blackboard target, ParameterSet all) {
        if (scored instanceof ScoreBreakdown.Branch branch) {
            List<ScoreBreakdown> members = branch.members();
            List<FitParameter> weights = branch.combiner().usesWeights()
                    ? members.stream()
                            .map(member -> all.memberWeight(context.profile(), member))
                            .toList()
                    : List.of();
            parameters.addAll(weights);
            List<TunedTerm> terms =
                    members.stream().map(it -> term(it, context, target, all)).toList();
            TunedTerm combined = new TunedTerm.Branch(branch.combiner(), terms, weights);
            return branch.combined() == null
                    ? combined
                    : new TunedTerm.Curved(combined, reading(all.curve(context.profile(), branch)));
        }
        double value = ExpressionEvaluator.value(all.expression((ScoreBreakdown.Leaf) scored), context.own(), target);
        return new TunedTerm.Leaf(scored.name(), reading(all.curve(context.profile(), scored)), value);
    }

    private TunedCurve reading(TunedCurve curve) {
        curves.add(curve);
        parameters.addAll(curve.parameters());
        return curve;
    }
}
