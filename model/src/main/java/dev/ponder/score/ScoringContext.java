package dev.ponder.score;

import dev.ponder.program.AgentProfile;
import dev.ponder.program.CompiledGoal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that goals are scored from: an agent's inputs, its targets, its current goal and its cooldowns. */
public final class ScoringContext {
    /** Says which goals are cooling down. */
    @FunctionalInterface
    public interface Cooldowns {
        Cooldowns NONE = (task, target) -> false;

        boolean isCooling(int task, @Nullable Blackboard target);
    }

    /** Stands for no goal. */
    public static final int NO_TASK = -1;

    private final AgentProfile profile;
    private final Blackboard own;
    private final List<Blackboard> targets;
    private final Cooldowns cooldowns;
    private int currentTask = NO_TASK;
    private @Nullable Blackboard currentTarget;

    public ScoringContext(AgentProfile profile, Blackboard own, Cooldowns cooldowns) {
        this.profile = profile;
        this.own = own;
        this.cooldowns = cooldowns;
        targets = own.targets;
    }

    public AgentProfile profile() {
        return profile;
    }

    public Blackboard own() {
        return own;
    }

    /** Returns the agent's targets, in order. */
    public List<Blackboard> targets() {
        return targets;
    }

    /** Returns a goal's first row from that one on, or -1. A row is the position of a target, and 0 for a goal that has none. */
    int rowOf(CompiledGoal goal, int from) {
        for (int row = from; row < (goal.targeted() ? targets.size() : 1); row++) {
            if (!goal.targeted() || hasRow(goal, targets.get(row))) {
                return row;
            }
        }
        return -1;
    }

    /** Returns whether a goal is ranked for a target. One that is gone has a row for the current goal alone. */
    public boolean hasRow(CompiledGoal goal, Blackboard target) {
        return goal.takes(target.kind()) && (!target.isGone() || isCurrent(goal.task(), target));
    }

    public void setCurrent(int task, @Nullable Blackboard target) {
        currentTask = task;
        currentTarget = target;
    }

    public boolean isCurrent(int task, @Nullable Blackboard target) {
        return task == currentTask && target == currentTarget;
    }

    /** Returns whether a row cannot win whatever it scores: it is cooling, or its goal claims and its target is taken. */
    public boolean isOut(CompiledGoal goal, @Nullable Blackboard target) {
        return (goal.claims() && target != null && target.isTaken()) || isCooling(goal.task(), target);
    }

    public boolean isCooling(int task, @Nullable Blackboard target) {
        return cooldowns.isCooling(task, target);
    }
}
