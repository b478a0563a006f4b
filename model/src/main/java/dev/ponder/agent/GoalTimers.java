package dev.ponder.agent;

import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledProfile;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ScoringContext;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One agent's clock, and what it has done by it: when each goal last ran, and which are out for now. */
public final class GoalTimers {
    /** Ten steps of 0.1 seconds add up to a little less than 1, and must still count as a second. */
    static final double INSTANT = 1e-6;

    private static final int[] NO_HELPERS = {};

    /** What is left of one goal's failures. */
    private static final class Failures {
        /** The latest first. */
        int[] helpers = NO_HELPERS;
        /** By id, so that a target which slips out of sight and back is not tried again at once. */
        final Map<String, double[]> outUntil = new LinkedHashMap<>();
    }

    /** Told of a goal that is out for one target or, with null, for all. */
    @FunctionalInterface
    public interface CoolingVisitor {
        void visit(int goal, @Nullable String target);
    }

    private double now;
    private double[] lastRan;
    private double[] outUntil;
    /** Empty until a goal fails, which in a crowd most never do. */
    private @Nullable Failures[] failures = {};

    private double allBackAt = Double.NEGATIVE_INFINITY;
    private int latestGoal = ScoringContext.NO_TASK;
    private double latestBegan;
    private boolean running;
    private boolean helperFailed;

    GoalTimers(int tasks, double now) {
        this.now = now;
        lastRan = never(tasks);
        outUntil = never(tasks);
    }

    static boolean fills(CompiledInput input) {
        return input.source() == CompiledInput.Source.GOAL
                || input.source() == CompiledInput.Source.GOAL_TIME
                || input.source() == CompiledInput.Source.TIME_SINCE;
    }

    public double now() {
        return now;
    }

    public void forEachCooling(CoolingVisitor visitor) {
        for (int goal = 0; goal < outUntil.length; goal++) {
            if (isAhead(outUntil[goal])) {
                visitor.visit(goal, null);
            }
            Failures failed = failuresOf(goal);
            if (failed != null) {
                for (Map.Entry<String, double[]> target : failed.outUntil.entrySet()) {
                    if (isAhead(target.getValue()[0])) {
                        visitor.visit(goal, target.getKey());
                    }
                }
            }
        }
    }

    void advance(double seconds) {
        now += seconds;
    }

    boolean isAhead(double time) {
        return time - now > INSTANT;
    }

    boolean isCooling(int goal, @Nullable Blackboard target) {
        if (!isAhead(allBackAt)) {
            return false;
        }
        Failures failed = failuresOf(goal);
        double[] until = failed == null || target == null ? null : failed.outUntil.get(target.id());
        return isAhead(outUntil[goal]) || (until != null && isAhead(until[0]));
    }

    /** Returns the value of an input that it {@link #fills}. */
    double valueOf(CompiledInput input, LoadedDesign design) {
        if (input.source() == CompiledInput.Source.TIME_SINCE) {
            return running && input.task() == latestGoal ? 0 : now - lastRan[input.task()];
        }
        if (latestGoal == ScoringContext.NO_TASK) {
            return 0;
        }
        return input.source() == CompiledInput.Source.GOAL
                ? design.task(latestGoal).goalOption()
                : (running ? now : lastRan[latestGoal]) - latestBegan;
    }

    void began(int goal) {
        latestGoal = goal;
        latestBegan = now;
        running = true;
        helperFailed = false;
    }

    void helperFailed(int helper) {
        helperFailed = true;
        Failures failed = latestFailures();
        failed.helpers = IntStream.concat(IntStream.of(helper), Arrays.stream(failed.helpers))
                .distinct()
                .toArray();
    }

    /** Returns the helpers that a goal's next plan should do without. They add up for as long as run after run fails on one. */
    int[] failedHelpers(int goal) {
        Failures failed = failuresOf(goal);
        return failed == null ? NO_HELPERS : failed.helpers;
    }

    void ended(CompiledProfile profile, @Nullable TargetCore target, TaskStatus status) {
        running = false;
        if (latestGoal == ScoringContext.NO_TASK) {
            // A new design has removed it.
            return;
        }
        lastRan[latestGoal] = now;
        Failures failed = failuresOf(latestGoal);
        if (failed != null && (status == TaskStatus.SUCCESS || !helperFailed)) {
            failed.helpers = NO_HELPERS;
        }
        CompiledGoal goal = status == TaskStatus.RUNNING ? null : profile.goal(latestGoal);
        if (goal == null) {
            return;
        }
        double until = now + (status == TaskStatus.SUCCESS ? goal.cooldown() : goal.retry());
        if (status == TaskStatus.FAILURE && target != null) {
            excludeTarget(target.id(), until);
        } else {
            outUntil[latestGoal] = until;
        }
        allBackAt = Math.max(allBackAt, until);
    }

    /** Carries everything over to another design, by the names of its tasks. */
    void follow(DesignChanges changes) {
        double[] newLastRan = never(changes.taskCount());
        double[] newOutUntil = never(changes.taskCount());
        @Nullable Failures[] newFailures = new Failures[failures.length == 0 ? 0 : changes.taskCount()];
        for (int task = 0; task < lastRan.length; task++) {
            int same = changes.position(task);
            Failures failed = failuresOf(task);
            if (same != ScoringContext.NO_TASK) {
                newLastRan[same] = lastRan[task];
                newOutUntil[same] = outUntil[task];
                if (failed != null) {
                    failed.helpers = Arrays.stream(failed.helpers)
                            .map(changes::position)
                            .filter(helper -> helper != ScoringContext.NO_TASK)
                            .toArray();
                    newFailures[same] = failed;
                }
            }
        }
        lastRan = newLastRan;
        outUntil = newOutUntil;
        failures = newFailures;
        latestGoal = latestGoal == ScoringContext.NO_TASK ? latestGoal : changes.position(latestGoal);
    }

    private void excludeTarget(String id, double until) {
        Map<String, double[]> targets = latestFailures().outUntil;
        double[] known = targets.get(id);
        if (known == null) {
            targets.values().removeIf(old -> !isAhead(old[0]));
            targets.put(id, new double[] {until});
        } else {
            known[0] = until;
        }
    }

    private @Nullable Failures failuresOf(int goal) {
        return failures.length == 0 ? null : failures[goal];
    }

    private Failures latestFailures() {
        Failures failed = failuresOf(latestGoal);
        if (failed == null) {
            failed = new Failures();
            failures = failures.length == 0 ? new Failures[lastRan.length] : failures;
            failures[latestGoal] = failed;
        }
        return failed;
    }

    private static double[] never(int tasks) {
        double[] times = new double[tasks];
        Arrays.fill(times, Double.NEGATIVE_INFINITY);
        return times;
    }
}
