package dev.ponder.editor.analysis.check;

import dev.ponder.former.score.Goal;
import dev.ponder.former.score.Layout;
import dev.ponder.former.score.Ranking;
import dev.ponder.former.score.Scene;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One goal against its rivals, in a situation that a search changes. No goal is current or cooling. */
final class Matchup {
    /** How much the mean of a goal's considerations adds to its {@link #strength}. */
    static final double PULL = 0.1;

    final Goal goal;
    final Pair pair;
    private final Anatomy anatomy;
    private final double variety;
    private final Scene scene;

    /** Takes the kind of the one target, or null for none. */
    Matchup(Anatomy anatomy, Goal goal, double variety, @Nullable String kind) {
        this.anatomy = anatomy;
        this.goal = goal;
        this.variety = variety;
        Layout layout = anatomy.scorer.layout();
        pair = new Pair(layout.newFacts(), kind == null ? null : layout.newTarget(kind, kind));
        scene = new Scene(pair.own(), Scene.NONE, Scene.Cooling.NONE);
    }

    /** Returns a score on the scale of {@link #strength}. */
    static double level(double score) {
        return Math.log(Math.min(Math.max(score, 0), 1e100) + 1e-100);
    }

    boolean hasRow(Goal any) {
        return !any.isTargeted() || (pair.target() != null && any.takes(pair.target()));
    }

    boolean isEligible(Goal any) {
        return hasRow(any) && score(any) > any.appeal().minScore();
    }

    /** Returns a goal's score in a form that still shows progress while one of its considerations holds it at 0 or 1. */
    double strength(Goal any) {
        List<Response> leaves = anatomy.leaves(any);
        double sum = 0;
        for (Response leaf : leaves) {
            sum += leaf.score(pair);
        }
        return level(score(any)) + PULL * sum / Math.max(1, leaves.size());
    }

    /** A goal that a profile's variety lets the agent draw is not beaten. */
    boolean isBeatenBy(Goal rival) {
        int priority = Integer.compare(rival.appeal().priority(), goal.appeal().priority());
        if (priority < 0 || rival.task() == goal.task() || !isEligible(rival)) {
            return false;
        }
        double theirs = Ranking.rounded((1 - variety) * score(rival));
        double own = Ranking.rounded(score(goal));
        return priority > 0 || theirs > own || (theirs == own && variety == 0 && rival.task() < goal.task());
    }

    Optional<Goal> strongestRival(List<Goal> rivals) {
        return rivals.stream()
                .filter(this::isBeatenBy)
                .max(Comparator.comparingInt((Goal rival) -> rival.appeal().priority())
                        .thenComparingDouble(this::score));
    }

    private double score(Goal any) {
        return any.score(scene, any.isTargeted() ? pair.target() : null);
    }
}
