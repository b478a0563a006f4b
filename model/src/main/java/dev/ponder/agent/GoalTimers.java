package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.AgentProfile;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ScoringContext;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One agent's clock and timers: when each goal last ran, and which goals and other tasks are cooling down. */
public final class GoalTimers {
    /** Ten steps of 0.1 seconds add up to a little less than 1, and must still count as a second. */
    static final double TIME_TOLERANCE = 1e-6;

    private static final int[] NO_HELPERS = {};

    /** What is kept of a goal that has run, or of another task that has cooled down. */
    private static final class GoalRecord {
        double lastRan = Double.NEGATIVE_INFINITY;
        double coolingUntil = Double.NEGATIVE_INFINITY;
        /** For a task that is no goal, the value of {@link #runs} when its cooldown began. */
        long cooledInRun;

        /** The latest first. */
        int[] failedHelpers = NO_HELPERS;
        /** By id, so that a target which slips out of sight and back is not tried again at once. */
        Map<String, double[]> targetsCoolingUntil = Collections.emptyMap();
    }

    /** Stands for every goal that has not run, and is never changed. */
    private static final GoalRecord NEVER_RAN = new GoalRecord();

    public double now;
    private GoalRecord[] records;
    private double lastCooldownEnd = Double.NEGATIVE_INFINITY;
    private int latest = ScoringContext.NO_TASK;
    private double latestBegan;
    private boolean running;
    private boolean helperFailed;

    /** How many goals it has begun. */
    private long runs;

    GoalTimers(int tasks, double now) {
        this.now = now;
        records = blank(tasks);
    }

    private static GoalRecord[] blank(int tasks) {
        GoalRecord[] all = new GoalRecord[tasks];
        Arrays.fill(all, NEVER_RAN);
        return all;
    }

    /** Tells each task that is cooling down, with the id of the target that this applies to, or null for all. */
    public void forEachCooling(BiConsumer<Integer, @Nullable String> visitor) {
        for (int goal = 0; goal < records.length; goal++) {
            if (isInFuture(records[goal].coolingUntil)) {
                visitor.accept(goal, null);
            }
            for (Map.Entry<String, double[]> target : records[goal].targetsCoolingUntil.entrySet()) {
                if (isInFuture(target.getValue()[0])) {
                    visitor.accept(goal, target.getKey());
                }
            }
        }
    }

    /** Returns how many goals it has begun. */
    public long runs() {
        return runs;
    }

    /** Returns the goal that it began last, which may have ended. */
    public int latest() {
        return latest;
    }

    /** Puts a task on cooldown for some seconds from now: for the target with that id, or for all if that is null. */
    public void coolDown(int task, @Nullable String targetId, double seconds) {
        GoalRecord record = recordOf(task);
        double until = now + seconds;
        lastCooldownEnd = Math.max(lastCooldownEnd, until);
        double[] known = targetId == null ? null : record.targetsCoolingUntil.get(targetId);
        if (targetId == null) {
            record.coolingUntil = until;
        } else if (known != null) {
            known[0] = until;
        } else {
            record.targetsCoolingUntil =
                    record.targetsCoolingUntil.isEmpty() ? new LinkedHashMap<>() : record.targetsCoolingUntil;
            record.targetsCoolingUntil.values().removeIf(old -> !isInFuture(old[0]));
            record.targetsCoolingUntil.put(targetId, new double[] {until});
        }
    }

    boolean isInFuture(double time) {
        return time - now > TIME_TOLERANCE;
    }

    boolean isCooling(int goal, @Nullable Blackboard target) {
        if (!isInFuture(lastCooldownEnd)) {
            return false;
        }
        double[] until = target == null ? null : records[goal].targetsCoolingUntil.get(target.id());
        return isInFuture(records[goal].coolingUntil) || (until != null && isInFuture(until[0]));
    }

    /** Returns the value of {@code agent.goal}, {@code agent.goalTime} or an {@code agent.since.GOAL}. */
    double valueOf(CompiledInput input, CompiledTask[] tasks) {
        if (input.source() == CompiledInput.Source.TIME_SINCE) {
            return running && input.task() == latest ? 0 : now - records[input.task()].lastRan;
        } else if (latest == ScoringContext.NO_TASK) {
            return 0;
        }
        double end = running ? now : records[latest].lastRan;
        return input.source() == CompiledInput.Source.GOAL ? tasks[latest].goalOption() : end - latestBegan;
    }

    void began(int goal) {
        recordOf(goal);
        runs++;
        latest = goal;
        latestBegan = now;
        running = true;
        helperFailed = false;
    }

    /** Starts the cooldown of a task that has succeeded, if it has one and is no goal. */
    void succeeded(CompiledTask task) {
        if (task.body().cooldown() > 0) {
            coolDown(task.index(), null, task.body().cooldown());
            records[task.index()].cooledInRun = runs;
        }
    }

    /** Returns whether the cooldown of a task that is no goal began under the current goal. */
    boolean cooledInThisRun(int task) {
        return records[task].cooledInRun == runs;
    }

    void helperFailed(int helper) {
        helperFailed = true;
        IntStream all = IntStream.concat(IntStream.of(helper), Arrays.stream(failedHelpers(latest)));
        records[latest].failedHelpers = all.distinct().toArray();
    }

    /** Returns the helpers that a goal's next plan should do without. They add up for as long as run after run fails on one. */
    int[] failedHelpers(int goal) {
        return records[goal].failedHelpers;
    }

    void ended(AgentProfile profile, @Nullable Blackboard target, TaskStatus status) {
        running = false;
        if (latest == ScoringContext.NO_TASK) {
            // A new design has removed it.
            return;
        }
        GoalRecord record = records[latest];
        record.lastRan = now;
        record.failedHelpers = status == TaskStatus.SUCCESS || !helperFailed ? NO_HELPERS : record.failedHelpers;
        CompiledGoal goal = status == TaskStatus.RUNNING ? null : profile.goal(latest);
        if (goal != null && status == TaskStatus.SUCCESS) {
            coolDown(latest, null, goal.cooldown());
        } else if (goal != null) {
            coolDown(latest, target == null ? null : target.id(), goal.retry());
        }
    }

    /** Returns a record that may be changed. */
    private GoalRecord recordOf(int task) {
        if (records[task] == NEVER_RAN) {
            records[task] = new GoalRecord();
        }
        return records[task];
    }

    /** Carries everything over to another design, by the names of its tasks. */
    void migrate(DesignChanges changes) {
        GoalRecord[] old = records;
        records = blank(changes.after.tasks.length);
        for (int task = 0; task < old.length; task++) {
            if (old[task] != NEVER_RAN && changes.position(task) != ScoringContext.NO_TASK) {
                old[task].failedHelpers = moved(old[task].failedHelpers, changes);
                records[changes.position(task)] = old[task];
            }
        }
        latest = changes.position(latest);
    }

    private static int[] moved(int[] tasks, DesignChanges changes) {
        return tasks.length == 0
                ? NO_HELPERS
                : Arrays.stream(tasks)
                        .map(changes::position)
                        .filter(task -> task >= 0)
                        .toArray();
    }

    void save(SaveWriter out) {
        out.number(now);
        out.integer(latest);
        out.number(latestBegan);
        out.flag(running);
        out.flag(helperFailed);
        out.wide(runs);
        int place = out.reserve();
        int count = 0;
        for (int task = 0; task < records.length; task++) {
            if (records[task] != NEVER_RAN) {
                count++;
                out.integer(task);
                save(records[task], out);
            }
        }
        out.fill(place, count);
    }

    void restore(SaveReader in) {
        now = in.number(0, Double.MAX_VALUE, "a time");
        latest = in.changes.position(in.taskOrNone());
        latestBegan = in.number();
        running = in.flag();
        helperFailed = in.flag();
        runs = in.wide();
        for (int left = in.count(36); left > 0; left--) {
            int task = in.changes.position(in.task());
            restore(task < 0 ? new GoalRecord() : recordOf(task), in);
        }
        if (latest != ScoringContext.NO_TASK) {
            recordOf(latest);
        }
    }

    private void save(GoalRecord record, SaveWriter out) {
        out.number(record.lastRan);
        out.number(record.coolingUntil);
        out.wide(record.cooledInRun);
        out.integers(record.failedHelpers);
        int place = out.reserve();
        int count = 0;
        for (String id : SaveWriter.sorted(record.targetsCoolingUntil.keySet())) {
            double until = requireNonNull(record.targetsCoolingUntil.get(id))[0];
            if (isInFuture(until)) {
                count++;
                out.text(id);
                out.number(until);
            }
        }
        out.fill(place, count);
    }

    private void restore(GoalRecord record, SaveReader in) {
        record.lastRan = in.number();
        record.coolingUntil = in.number(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, "a time");
        record.cooledInRun = in.wide();
        record.failedHelpers = moved(in.indices(in.changes.before.tasks().size()), in.changes);
        lastCooldownEnd = Math.max(lastCooldownEnd, record.coolingUntil);
        for (int left = in.count(12); left > 0; left--) {
            record.targetsCoolingUntil =
                    record.targetsCoolingUntil.isEmpty() ? new LinkedHashMap<>() : record.targetsCoolingUntil;
            String id = in.text();
            double until = in.number(0, Double.POSITIVE_INFINITY, "a time");
            record.targetsCoolingUntil.put(id, new double[] {until});
            lastCooldownEnd = Math.max(lastCooldownEnd, until);
        }
    }
}
