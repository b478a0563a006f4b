package dev.ponder.editor.analysis.check;

import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledGoal;
import dev.ponder.score.Blackboard;
import dev.ponder.score.GoalScoring;
import dev.ponder.score.RankOrder;
import dev.ponder.score.ScoringContext;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One goal against its rivals, in a situation that a search changes. No goal is current or cooling. */
final class GoalComparison {
    /** How much the mean of a goal's considerations adds to its {@link #strength}. */
    static final double PULL = 0.1;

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
        pair = new BlackboardPair(
                Blackboard.ofAgent(design), kind == null ? null : Blackboard.ofTarget(design, kind, kind));
        context = new ScoringContext(design.allGoals(), pair.own(), ScoringContext.Cooldowns.NONE);
    }

    /** Returns a score on the scale of {@link #strength}. */
    static double level(double score) {
        return Math.log(Math.min(Math.max(score, 0), 1e100) + 1e-100);
    }

    boolean hasRow(CompiledGoal any) {
        return !any.targeted()
                || (pair.target() != null && any.takes(pair.target().kind()));
    }

    boolean isEligible(CompiledGoal any) {
        return hasRow(any) && score(any) > any.minScore();
    }

    /** Returns a goal's score in a form that still shows progress while one of its considerations holds it at 0 or 1. */
    double strength(CompiledGoal any) {
        List<ScoreRange> leaves = scoreBounds.leaves(any);
        double sum = 0;
        for (ScoreRange leaf : leaves) {
            sum += leaf.score(pair);
        }
        return level(score(any)) + PULL * sum / Math.max(1, leaves.size());
    }

    /** A goal that a profile's variety lets the agent draw is not beaten. */
    boolean isBeatenBy(CompiledGoal rival) {
        if (rival.priority() < goal.priority() || rival.task() == goal.task() || !isEligible(rival)) {
            return false;
        }
        long tie = tie(variety == 0 ? rival : goal);
        return RankOrder.compare(
                        rival.priority(), (1 - variety) * score(rival), tie, goal.priority(), score(goal), tie(goal))
                < 0;
    }

    Optional<CompiledGoal> strongestRival(List<CompiledGoal> rivals) {
        return rivals.stream()
                .filter(this::isBeatenBy)
                .min((one, other) -> RankOrder.compare(
                        one.priority(), score(one), tie(one), other.priority(), score(other), tie(other)));
    }

    private static long tie(CompiledGoal any) {
        return RankOrder.tie(false, any.task(), 0);
    }

    private double score(CompiledGoal any) {
        return GoalScoring.score(any, context, any.targeted() ? pair.target() : null);
    }
}
