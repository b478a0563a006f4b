package dev.ponder.runtime;

import dev.ponder.design.Appeal;
import dev.ponder.former.score.Facts;
import dev.ponder.former.score.Scene;
import dev.ponder.situation.Pursuit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One agent's clock, and what it has done by it: when each goal last ran, and which are out for now. */
final class History implements Scene.Cooling {
    /** Ten steps of 0.1 seconds add up to a little less than 1, and must still count as a second. */
    static final double INSTANT = 1e-6;

    /** Few goals ever fail, and in a crowd their empty collections would be a third of each agent. */
    private static final class Past {
        double lastRan = Double.NEGATIVE_INFINITY;
        double outUntil = Double.NEGATIVE_INFINITY;
        /** By name, the latest first. */
        List<String> failedHelpers = List.of();
        // By id, so that a target which slips out of sight and back is not tried again at once.
        Map<String, Ban> bans = Map.of();
    }

    private static final class Ban {
        double until;
    }

    private Blueprint blueprint;
    private Past[] pasts;
    private double now;
    private double allBackAt = Double.NEGATIVE_INFINITY;
    private int latestGoal = Scene.NONE;
    private double latestBegan;
    private boolean running;
    private boolean helperFailed;

    History(Blueprint blueprint, double now) {
        this.blueprint = blueprint;
        this.now = now;
        pasts = Stream.generate(Past::new)
                .limit(blueprint.design().tasks().size())
                .toArray(Past[]::new);
    }

    /** Carries everything over to another design, by the names of its tasks. */
    void follow(Blueprint next) {
        Past[] old = pasts;
        pasts = next.design().tasks().stream()
                .map(task -> blueprint.routine(task.name()))
                .map(was -> was == null ? new Past() : old[was.index()])
                .toArray(Past[]::new);
        Routine latest = latestGoal == Scene.NONE
                ? null
                : next.routine(blueprint.routine(latestGoal).name());
        latestGoal = latest == null ? Scene.NONE : latest.index();
        blueprint = next;
    }

    double now() {
        return now;
    }

    void advance(double seconds) {
        now += seconds;
    }

    void began(Routine goal) {
        latestGoal = goal.index();
        latestBegan = now;
        running = true;
        helperFailed = false;
    }

    void helperFailed(Routine goal, String helper) {
        helperFailed = true;
        pasts[goal.index()].failedHelpers = Stream.concat(Stream.of(helper), failedHelpers(goal).stream())
                .distinct()
                .toList();
    }

    /** Returns the helpers that a goal's next plan should do without. They add up for as long as run after run fails on one. */
    List<String> failedHelpers(Routine goal) {
        return pasts[goal.index()].failedHelpers;
    }

    void ended(@Nullable Target target, Outcome outcome) {
        running = false;
        if (latestGoal == Scene.NONE) {
            // A new design has removed it.
            return;
        }
        Past past = pasts[latestGoal];
        past.lastRan = now;
        if (outcome == Outcome.SUCCESS || !helperFailed) {
            past.failedHelpers = List.of();
        }
        Appeal appeal = blueprint.routine(latestGoal).task().appeal();
        if (outcome == Outcome.RUNNING) {
            return;
        }
        double until = now + (outcome == Outcome.SUCCESS ? appeal.cooldown() : appeal.retry());
        if (outcome == Outcome.FAILURE && target != null) {
            banOf(past, target.id()).until = until;
        } else {
            past.outUntil = until;
        }
        allBackAt = Math.max(allBackAt, until);
    }

    /** Returns the current goal, else the last, else {@link Scene#NONE}. */
    int latestGoal() {
        return latestGoal;
    }

    double timeInLatestGoal() {
        return latestGoal == Scene.NONE ? 0 : (running ? now : pasts[latestGoal].lastRan) - latestBegan;
    }

    double timeSince(int goal) {
        return running && goal == latestGoal ? 0 : now - pasts[goal].lastRan;
    }

    @Override
    public boolean holds(int task, @Nullable Facts target) {
        if (!isAhead(allBackAt)) {
            return false;
        }
        Past past = pasts[task];
        Ban ban = target == null ? null : past.bans.get(target.id());
        return isAhead(past.outUntil) || (ban != null && isAhead(ban.until));
    }

    List<Pursuit> cooling() {
        List<Pursuit> cooling = new ArrayList<>();
        for (int task = 0; task < pasts.length; task++) {
            String name = blueprint.routine(task).name();
            if (isAhead(pasts[task].outUntil)) {
                cooling.add(new Pursuit(name, null));
            }
            pasts[task].bans.forEach((target, ban) -> {
                if (isAhead(ban.until)) {
                    cooling.add(new Pursuit(name, target));
                }
            });
        }
        return cooling;
    }

    private Ban banOf(Past past, String target) {
        Ban ban = past.bans.get(target);
        if (ban == null) {
            past.bans = past.bans.isEmpty() ? new LinkedHashMap<>() : past.bans;
            past.bans.values().removeIf(old -> !isAhead(old.until));
            ban = new Ban();
            past.bans.put(target, ban);
        }
        return ban;
    }

    boolean isAhead(double time) {
        return time - now > INSTANT;
    }
}
