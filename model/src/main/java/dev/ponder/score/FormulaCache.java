package dev.ponder.score;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The values of derived inputs and aggregates for one blackboard, each in the cell of its expression. It grows on first use. */
final class FormulaCache {
    private double[] values = {};
    private long[] versions = {};
    private @Nullable Blackboard[] goalTargets = {};

    /** Takes the agent's {@link Blackboard#version}. */
    boolean has(int cell, long version) {
        return cell < versions.length && versions[cell] == version;
    }

    /** Takes the goal's target too if the value depends on that, or the agent's blackboard for a goal that has none. */
    boolean has(int cell, long version, @Nullable Blackboard goalTarget) {
        return has(cell, version) && (goalTarget == null || goalTargets[cell] == goalTarget);
    }

    double get(int cell) {
        return values[cell];
    }

    void put(int cell, long version, @Nullable Blackboard goalTarget, double value) {
        if (cell >= values.length) {
            int size = cell + cell / 2 + 2;
            values = Arrays.copyOf(values, size);
            goalTargets = Arrays.copyOf(goalTargets, size);
            versions = Arrays.copyOf(versions, size);
        }
        values[cell] = value;
        if (goalTarget != null) {
            goalTargets[cell] = goalTarget;
        }
        versions[cell] = version;
    }

    void clear() {
        Arrays.fill(versions, 0);
    }
}
