package dev.ponder.program;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The goals that an agent has: those of a profile, with any traits applied. Goals that neither changes are shared.
 *
 * @param traits in the design's order
 * @param goals in the design's order, without the muted ones
 * @param bestFirst the same, by the most that each can score. The sooner a good row is found, the more rows are skipped
 */
public record AgentProfile(
        CompiledProfile source, List<CompiledTrait> traits, CompiledGoal[] goals, CompiledGoal[] bestFirst) {

    /** Takes the goals of an agent with no profile. */
    static AgentProfile of(CompiledGoal[] all, CompiledProfile profile, List<CompiledTrait> traits) {
        BitSet listed = new BitSet();
        if (profile.tasks() != null) {
            Arrays.stream(profile.tasks()).forEach(listed::set);
        }
        traits.forEach(trait -> Arrays.stream(trait.tasks()).forEach(listed::set));
        CompiledGoal[] goals = Arrays.stream(all)
                .filter(goal -> profile.tasks() == null || listed.get(goal.task()))
                .map(goal -> vary(goal, profile, traits))
                .toArray(CompiledGoal[]::new);
        CompiledGoal[] bestFirst = goals.clone();
        Arrays.sort(
                bestFirst,
                (one, other) -> one.priority() != other.priority()
                        ? Integer.compare(other.priority(), one.priority())
                        : Double.compare(other.finalScore(1, false), one.finalScore(1, false)));
        return new AgentProfile(profile, traits, goals, bestFirst);
    }

    public String name() {
        return source.name();
    }

    public double variety() {
        return source.variety();
    }

    /** Returns its goal at that position among the design's tasks, or null if it has none. */
    public @Nullable CompiledGoal goal(int task) {
        return find(goals, task);
    }

    /** Returns the profile's own factor for a goal, without the traits'. */
    public double multiplier(int task) {
        CompiledGoal changed = find(source.changed(), task);
        return changed == null ? 1 : changed.multiplier();
    }

    private static CompiledGoal vary(CompiledGoal base, CompiledProfile profile, List<CompiledTrait> traits) {
        CompiledGoal changed = find(profile.changed(), base.task());
        CompiledGoal goal = changed != null ? changed : base;
        for (CompiledTrait trait : traits) {
            Double factor = trait.multipliers().get(goal.task());
            goal = factor == null ? goal : goal.withMultiplier(goal.multiplier() * factor);
        }
        return goal;
    }

    private static @Nullable CompiledGoal find(CompiledGoal[] sorted, int task) {
        int low = 0;
        for (int high = sorted.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (sorted[middle].task() < task) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low < sorted.length && sorted[low].task() == task ? sorted[low] : null;
    }
}
