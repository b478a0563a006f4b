package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;

import dev.ponder.former.plan.Plan;
import dev.ponder.former.score.Decision;
import dev.ponder.former.score.Facts;
import dev.ponder.former.score.Goal;
import dev.ponder.former.score.Ranking;
import dev.ponder.former.score.Scene;
import dev.ponder.situation.Pursuit;
import dev.ponder.text.Decimals;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Picks one agent's goal: the first row of the ranking that has a plan or, with variety, one of those close behind it. */
final class Chooser {
    private final Blueprint blueprint;
    private final Scene scene;
    private final Planning planning;
    private final @Nullable Goal[] goalsByTask;
    private final double variety;
    private final Random random;
    private final Decision winner = new Decision();
    private final Bids bids;
    private final List<Bids.Bid> close = new ArrayList<>();
    private @Nullable Goal goal;
    private @Nullable Facts target;
    private @Nullable Plan plan;
    private double score;
    private boolean passedOver;
    private boolean drawn;

    Chooser(Blueprint blueprint, Scene scene, Planning planning, double variety, Random random) {
        this.blueprint = blueprint;
        this.scene = scene;
        this.planning = planning;
        this.variety = variety;
        this.random = random;
        List<Goal> goals = blueprint.scorer().goalsIn(scene);
        bids = new Bids(goals, scene);
        goalsByTask = new Goal[blueprint.design().tasks().size()];
        goals.forEach(each -> goalsByTask[each.task()] = each);
    }

    @Nullable
    Routine goal() {
        return goal == null ? null : blueprint.routine(goal.task());
    }

    @Nullable
    Facts target() {
        return target;
    }

    @Nullable
    Plan plan() {
        return plan;
    }

    /** Returns whether the agent's ranking has a row for that goal and target. */
    boolean offers(Routine routine, @Nullable Facts aim) {
        Goal offered = goalAt(routine.index());
        return offered != null && (aim == null ? !offered.isTargeted() : offered.isTargeted() && offered.takes(aim));
    }

    /** Chooses, and returns whether the choice differs from what the agent is doing. */
    boolean findsOtherThan(int currentTask, @Nullable Facts currentTarget) {
        scene.setCurrent(currentTask, currentTarget);
        Goal current = goalAt(currentTask);
        goal = null;
        target = null;
        plan = null;
        passedOver = false;
        drawn = false;
        if (!blueprint.scorer().decide(scene, winner)) {
            return current != null;
        }
        if (winner.task() == currentTask && winner.target() == currentTarget) {
            return false;
        }
        double currentScore = current == null ? Double.NaN : current.bid(scene, currentTarget);
        Goal best = requireNonNull(goalAt(winner.task()));
        if (holdsOut(current, currentScore, best, winner.score())) {
            return false;
        }
        if (variety == 0 && takeIfPlanned(best, winner.target(), winner.score())) {
            return true;
        }
        bids.gather();
        for (Bids.Bid bid = bids.next(); bid != null; bid = bids.next()) {
            if (holdsOut(current, currentScore, bid.goal, bid.score)) {
                return false;
            }
            if (takeIfPlanned(bid.goal, bid.target, bid.score)) {
                if (variety > 0) {
                    drawAround(bid);
                }
                return true;
            }
            passedOver = true;
        }
        return current != null;
    }

    /** Says why the last choice takes the place of that goal. */
    String reason(int oldTask, @Nullable Facts oldTarget) {
        Goal old = goalAt(oldTask);
        if (goal == null) {
            return label(requireNonNull(old), oldTarget) + " is dropped: no goal "
                    + (passedOver ? "that has a plan " : "") + "scores above its minScore";
        }
        String chosen = label(goal, target) + " (" + Decimals.brief(score) + ")";
        String how = drawn ? ", drawn for variety" : "";
        if (old == null) {
            return chosen + " starts" + (drawn ? how : ", as the best goal" + (passedOver ? " that has a plan" : ""));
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

    /** Returns whether the goal in hand would be kept even if that rival had a plan, which then need not be looked for. */
    private boolean holdsOut(@Nullable Goal current, double currentScore, Goal rival, double rivalScore) {
        return current != null && isClose(current, currentScore, rival, rivalScore);
    }

    private boolean isClose(Goal one, double oneScore, Goal best, double bestScore) {
        return one.appeal().priority() == best.appeal().priority()
                && Ranking.rounded(oneScore) >= Ranking.rounded((1 - variety) * bestScore);
    }

    /** Drawing again whenever a row has no plan gives the odds of a draw among those that have one, with less planning. */
    private void drawAround(Bids.Bid best) {
        close.clear();
        for (Bids.Bid bid = bids.next();
                bid != null && isClose(bid.goal, bid.score, best.goal, best.score);
                bid = bids.next()) {
            close.add(bid);
        }
        while (!drawn && !close.isEmpty()) {
            double total = best.score;
            int pick = -1;
            for (int i = 0; i < close.size(); i++) {
                total += close.get(i).score;
                pick = random.nextDouble() * total < close.get(i).score ? i : pick;
            }
            if (pick < 0) {
                return;
            }
            Bids.Bid bid = close.remove(pick);
            drawn = takeIfPlanned(bid.goal, bid.target, bid.score);
        }
    }

    private boolean takeIfPlanned(Goal newGoal, @Nullable Facts newTarget, double newScore) {
        Plan found = planning.planFor(blueprint.routine(newGoal.task()), newTarget);
        if (found != null) {
            goal = newGoal;
            target = newTarget;
            score = newScore;
            plan = found;
        }
        return found != null;
    }

    private @Nullable Goal goalAt(int task) {
        return task == Scene.NONE ? null : goalsByTask[task];
    }

    private static String label(Goal goal, @Nullable Facts target) {
        return new Pursuit(goal.name(), target == null ? null : target.id()).label();
    }
}
