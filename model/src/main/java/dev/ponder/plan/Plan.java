package dev.ponder.plan;

import dev.ponder.score.Blackboard;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A tree of tasks, as a list in which each node comes before those inside it. At the top are the helpers that come before the
 * goal, and then the goal. Its memory is reused.
 */
public final class Plan {
    /** The target of a helper that reads none, until it is known which task it serves. */
    static final Blackboard UNASSIGNED = Blackboard.empty();

    private static final int TASK = 0;
    private static final int POSITION = 1;
    private static final int HELPER = 2;
    private static final int DEPTH = 3;
    private static final int FIELDS = 4;

    private int[] nodes = new int[2 * FIELDS];
    private int size;

    /** It stays empty until a node has a picked target, and may be shorter than the plan. */
    private @Nullable Blackboard[] targets = {};

    public int size() {
        return size;
    }

    /** Returns the position of a node's task among the design's tasks. */
    public int task(int node) {
        return nodes[FIELDS * node + TASK];
    }

    /** Returns a node's place among its parent's steps or options; for a helper, that of the one which it comes before. */
    public int position(int node) {
        return nodes[FIELDS * node + POSITION];
    }

    public boolean isHelper(int node) {
        return nodes[FIELDS * node + HELPER] != 0;
    }

    /** Returns how many nodes it is inside. */
    public int depth(int node) {
        return nodes[FIELDS * node + DEPTH];
    }

    /** Returns the target that a pick has given a node, or null if it has the goal's. */
    public @Nullable Blackboard target(int node) {
        return written(node) == UNASSIGNED ? null : written(node);
    }

    /** Returns what {@link #setTarget} was given, which may be {@link #UNASSIGNED}. */
    @Nullable
    Blackboard written(int node) {
        return node < targets.length ? targets[node] : null;
    }

    /** Returns the first node after this one and all that is inside it; at the end of the plan, its size. */
    public int end(int node) {
        int end = node + 1;
        while (end < size && depth(end) > depth(node)) {
            end++;
        }
        return end;
    }

    /** Adds a copy of another plan's node, at that depth. */
    public void add(Plan other, int node, int depth) {
        add(other.task(node), other.position(node), other.isHelper(node), depth, other.written(node));
    }

    public void add(int task, int position, boolean helper, int depth, @Nullable Blackboard target) {
        setTarget(size, target);
        if (nodes.length == FIELDS * size) {
            nodes = Arrays.copyOf(nodes, 2 * nodes.length);
        }
        int at = FIELDS * size++;
        nodes[at + TASK] = task;
        nodes[at + POSITION] = position;
        nodes[at + HELPER] = helper ? 1 : 0;
        nodes[at + DEPTH] = depth;
    }

    public void setTask(int node, int task) {
        nodes[FIELDS * node + TASK] = task;
    }

    public void setTarget(int node, @Nullable Blackboard target) {
        if (written(node) != target) {
            targets = node < targets.length ? targets : Arrays.copyOf(targets, 2 * node + 1);
            targets[node] = target;
        }
    }

    void setPosition(int node, int position) {
        nodes[FIELDS * node + POSITION] = position;
    }

    /** Keeps only that many nodes. */
    public void truncate(int newSize) {
        size = newSize;
    }

    public void save(StateWriter out) {
        out.integer(size);
        for (int node = 0; node < size; node++) {
            out.integer(task(node));
            out.integer(position(node));
            out.integer(depth(node));
            out.flag(isHelper(node));
            out.flag(written(node) == UNASSIGNED);
            out.target(target(node));
        }
    }

    /** Takes how many tasks there are. It checks nothing of the tree, which is for {@link PlanShape}. */
    public void restore(StateReader in, int tasks) {
        size = 0;
        for (int left = in.below(2 * Planner.MAX_TASKS); left > 0; left--) {
            int task = in.below(tasks);
            int position = in.natural();
            int depth = in.natural();
            boolean helper = in.flag();
            boolean unassigned = in.flag();
            Blackboard target = in.board();
            add(task, position, helper, depth, unassigned ? UNASSIGNED : target);
        }
    }

    public void copy(Plan other) {
        if (nodes.length < FIELDS * other.size) {
            nodes = new int[FIELDS * other.size];
        }
        System.arraycopy(other.nodes, 0, nodes, 0, FIELDS * other.size);
        size = other.size;
        for (int node = Math.min(size, Math.max(targets.length, other.targets.length)) - 1; node >= 0; node--) {
            setTarget(node, other.written(node));
        }
    }
}
