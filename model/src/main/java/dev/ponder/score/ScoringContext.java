package dev.ponder.score;

import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledProfile;
import java.util.ArrayList;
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

    private final CompiledProfile profile;
    private final Blackboard own;
    private final List<Blackboard> targets = new ArrayList<>();
    private final Cooldowns cooldowns;
    private int currentTask = NO_TASK;
    private @Nullable Blackboard currentTarget;

    public ScoringContext(CompiledProfile profile, Blackboard own, Cooldowns cooldowns) {
        this.profile = profile;
        this.own = own;
        this.cooldowns = cooldowns;
    }

    public CompiledProfile profile() {
        return profile;
    }

    public Blackboard own() {
        return own;
    }

    /** Returns the targets, in order, as a list that the owner of the context may change. */
    public List<Blackboard> targets() {
        return targets;
    }

    /** Returns a goal's first row from that one on, or -1. A row is the position of a target, and 0 for a goal that has none. */
    int rowOf(CompiledGoal goal, int from) {
        for (int row = from; row < (goal.targeted() ? targets.size() : 1); row++) {
            if (!goal.targeted() || goal.takes(targets.get(row).kind())) {
                return row;
            }
        }
        return -1;
    }

    public void setCurrent(int task, @Nullable Blackboard target) {
        currentTask = task;
        currentTarget = target;
    }

    public boolean isCurrent(int task, @Nullable Blackboard target) {
        return task == currentTask && target == currentTarget;
    }

    public boolean isCooling(int task, @Nullable Blackboard target) {
        return cooldowns.isCooling(task, target);
    }
}
