package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;

import dev.ponder.score.Decision;
import dev.ponder.score.Facts;
import dev.ponder.score.Goal;
import dev.ponder.score.Ranking;
import dev.ponder.score.Scene;
import dev.ponder.score.Scorer;
import dev.ponder.situation.Pursuit;
import dev.ponder.text.Decimals;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Picks one agent's goal: the ranking's winner or, with variety, one of those close behind it. */
final class Chooser {
    private final Scorer scorer;
    private final Scene scene;
    private final List<Goal> goals;
    private final @Nullable Goal[] goalsByTask;
    private final double variety;
    private final Random random;
    private final Decision best = new Decision();
    private @Nullable Goal goal;
    private @Nullable Facts target;
    private double score;

    Chooser(Scorer scorer, Scene scene, double variety, Random random) {
        this.scorer = scorer;
        this.scene = scene;
        this.variety = variety;
        this.random = random;
        goals = scorer.goalsIn(scene);
        goalsByTask = new Goal[scorer.design().tasks().size()];
        goals.forEach(each -> goalsByTask[each.task()] = each);
    }

    /** Returns the chosen goal's position among the tasks, or {@link Scene#NONE}. */
    int task() {
        return goal == null ? Scene.NONE : goal.task();
    }

    @Nullable
    Facts target() {
        return target;
    }

    /** Chooses, and returns whether the choice differs from what the agent is doing. */
    boolean findsOtherThan(int currentTask, @Nullable Facts currentTarget) {
        scene.setCurrent(currentTask, currentTarget);
        Goal winner = scorer.decide(scene, best) ? goalAt(best.task()) : null;
        take(winner, best.target(), best.score());
        if (task() == currentTask && target == currentTarget) {
            return false;
        }
        if (winner != null && variety > 0) {
            int priority = winner.appeal().priority();
            Goal current = goalAt(currentTask);
            if (current != null
                    && current.appeal().priority() == priority
                    && isClose(current.bid(scene, currentTarget))) {
                return false;
            }
            draw(priority);
        }
        return true;
    }

    /** Says why the last choice takes the place of that goal. */
    String reason(int oldTask, @Nullable Facts oldTarget) {
        Goal old = goalAt(oldTask);
        if (goal == null) {
            return label(requireNonNull(old), oldTarget) + " is dropped: no goal scores above its minScore";
        }
        String chosen = label(goal, target) + " (" + Decimals.brief(score) + ")";
        boolean drawn = goal.task() != best.task() || target != best.target();
        String how = drawn ? ", drawn for variety" : "";
        if (old == null) {
            return chosen + " starts" + (drawn ? how : ", as the best goal");
        }
        double oldScore = old.bid(scene, oldTarget);
        String replaced = label(old, oldTarget);
        if (Double.isNaN(oldScore)) {
            return chosen + " replaces " + replaced + ", which is no longer above its minScore"
                    + (drawn ? "; it was drawn for variety" : "");
        }
        String verb =
                goal.appeal().priority() > old.appeal().priority() ? " has a higher priority than " : " outscores ";
        return chosen + verb + replaced + " (" + Decimals.brief(oldScore) + ")" + how;
    }

    private void draw(int priority) {
        double total = 0;
        for (int i = 0; i < goals.size(); i++) {
            Goal rival = goals.get(i);
            if (rival.appeal().priority() != priority) {
                continue;
            }
            if (!rival.isTargeted()) {
                total = enter(rival, null, total);
                continue;
            }
            for (int j = 0; j < scene.targets().size(); j++) {
                if (rival.takes(scene.targets().get(j))) {
                    total = enter(rival, scene.targets().get(j), total);
                }
            }
        }
    }

    /** Lets a row take over with its share of the scores so far, which makes a weighted draw in one pass. */
    private double enter(Goal rival, @Nullable Facts aim, double totalSoFar) {
        double bid = rival.bid(scene, aim);
        if (!isClose(bid)) {
            return totalSoFar;
        }
        double total = totalSoFar + bid;
        if (random.nextDouble() * total < bid) {
            take(rival, aim, bid);
        }
        return total;
    }

    private boolean isClose(double bid) {
        return Ranking.rounded(bid) >= Ranking.rounded((1 - variety) * best.score());
    }

    private void take(@Nullable Goal newGoal, @Nullable Facts newTarget, double newScore) {
        goal = newGoal;
        target = newTarget;
        score = newScore;
    }

    private @Nullable Goal goalAt(int task) {
        return task == Scene.NONE ? null : goalsByTask[task];
    }

    private static String label(Goal goal, @Nullable Facts target) {
        return new Pursuit(goal.name(), target == null ? null : target.id()).label();
    }
}
