package dev.ponder.editor.analysis.check;

import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledGoal;
import dev.ponder.score.Blackboard;
import dev.ponder.score.GoalScoring;
import dev.ponder.score.RankOrder;
import dev.ponder.score.ScoringContext;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Scores one goal against its rivals on blackboards that {@link HillClimb} changes. No goal is current or cooling. */
final class GoalComparison {
    /** The weight of the mean of a goal's considerations in its {@link #strength}. */
    static final double MEAN_WEIGHT = 0.1;

    final CompiledGoal goal;
    final BlackboardPair pair;
    private final ScoreBounds scoreBounds;
    private final double variety;
    private final ScoringContext context;

    /** Takes the kind of the one target, or null for none. */
    GoalComparison(ScoreBounds scoreBounds, CompiledGoal goal, double variety, @Nullable String kind) {
        this.scoreBounds = scoreBounds;
        this.goal = goal;
        this.variety = variety;
        CompiledDesign design = scoreBounds.scorer.compiled();
        Blackboard own = Blackboard.ofAgent(design);
        pair = new BlackboardPair(own, kind == null ? null : own.newTarget(design, kind, kind));
        context = new ScoringContext(design.allGoals(), pair.own(), ScoringContext.Cooldowns.NONE);
    }

    /** Returns a score on the scale of {@link #strength}. */
    static double logScore(double score) {
        return Math.log(Math.min(Math.max(score, 0), 1e100) + 1e-100);
    }

    /** Orders goals as a ranking would if they were eligible with these scores. */
    static Comparator<CompiledGoal> rankOrder(ToDoubleFunction<CompiledGoal> score) {
        return (a, b) -> RankOrder.compare(
                a.priority(), score.applyAsDouble(a), tie(a), b.priority(), score.applyAsDouble(b), tie(b));
    }

    boolean isScored(CompiledGoal candidate) {
        return !candidate.targeted()
                || (pair.target() != null && candidate.takes(pair.target().kind()));
    }

    boolean isEligible(CompiledGoal candidate) {
        return isScored(candidate) && score(candidate) > candidate.minScore();
    }

    /** Returns a smoothed log score, which still has a slope while one consideration holds the real score at 0 or 1. */
    double strength(CompiledGoal candidate) {
        List<ScoreRange> leaves = scoreBounds.leaves(candidate);
        double sum = 0;
        for (ScoreRange leaf : leaves) {
            sum += leaf.score(pair);
        }
        return logScore(score(candidate)) + MEAN_WEIGHT * sum / Math.max(1, leaves.size());
    }

    /** A goal does not count as beaten if the profile's variety can pick it, or if its target may be taken for the rival alone. */
    boolean isBeatenBy(CompiledGoal rival) {
        boolean mayBeTaken = rival.targeted() && rival.claims() && !goal.claims();
        if (rival.priority() < goal.priority() || rival.task() == goal.task() || mayBeTaken || !isEligible(rival)) {
            return false;
        }
        long tie = tie(variety == 0 ? rival : goal);
        return RankOrder.compare(
                        rival.priority(), (1 - variety) * score(rival), tie, goal.priority(), score(goal), tie(goal))
                < 0;
    }

    Optional<CompiledGoal> strongestRival(List<CompiledGoal> rivals) {
        return rivals.stream().filter(this::isBeatenBy).min(rankOrder(this::score));
    }

    private static long tie(CompiledGoal candidate) {
        return RankOrder.tie(false, candidate.task(), 0);
    }

    private double score(CompiledGoal candidate) {
        return GoalScoring.score(candidate, context, candidate.targeted() ? pair.target() : null);
    }
}
