package dev.ponder.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The nodes of one search, by their state. Its memory is reused, and never grows by more than a node at once. */
final class NodeTable {
    /** About 32 MB. */
    private static final int MAX_CELLS = 4_000_000;

    private static final int CELLS_OF_A_NODE = 14;
    private static final int MAX_NODES_KEPT = 4096;
    private static final int BUCKETS = 1 << 16;

    private @Nullable SearchNode[] buckets = {};
    private List<SearchNode> nodes = new ArrayList<>();
    private int size;
    private int width;
    private boolean countsSteps;

    /** Forgets all nodes. Those to come have that many cells, and may be told apart by their steps too. */
    void clear(int cells, boolean bySteps) {
        if (size > MAX_NODES_KEPT) {
            Arrays.fill(buckets, null);
            nodes = new ArrayList<>(nodes.subList(0, MAX_NODES_KEPT));
            size = MAX_NODES_KEPT;
        }
        for (; size > 0; size--) {
            SearchNode node = nodes.get(size - 1);
            buckets[node.hash & (BUCKETS - 1)] = null;
            node.parent = null;
            node.nextInBucket = null;
        }
        width = cells;
        countsSteps = bySteps;
    }

    boolean isFull() {
        return (long) size * (width + CELLS_OF_A_NODE) > MAX_CELLS;
    }

    /** Returns a node to fill, which is the same one until it has been added. */
    SearchNode spare() {
        buckets = buckets.length > 0 ? buckets : new SearchNode[BUCKETS];
        if (size == nodes.size()) {
            nodes.add(new SearchNode());
        }
        SearchNode node = nodes.get(size);
        if (node.cells.length < width) {
            node.cells = new double[width];
        }
        return node;
    }

    /** Adds the spare node, unless one with the same state weighs no more, and returns whether it did. */
    boolean add(SearchNode node) {
        long hash = System.identityHashCode(node.next);
        for (int i = 0; i < width; i++) {
            hash = Long.rotateLeft(hash * 0x9E3779B97F4A7C15L, 29) ^ Double.doubleToLongBits(node.cells[i]);
        }
        node.hash = (int) (((hash ^ (hash >>> 32)) * 0x9E3779B97F4A7C15L) >>> 32);
        int bucket = node.hash & (BUCKETS - 1);
        SearchNode known = buckets[bucket];
        while (known != null && !isSame(known, node)) {
            known = known.nextInBucket;
        }
        if (known != null) {
            if (known.spent <= node.spent) {
                return false;
            }
            known.replaced = true;
        }
        node.replaced = false;
        node.serial = size++;
        node.nextInBucket = buckets[bucket];
        buckets[bucket] = node;
        return true;
    }

    private boolean isSame(SearchNode one, SearchNode other) {
        boolean same = one.hash == other.hash && one.next == other.next && (!countsSteps || one.steps == other.steps);
        for (int i = 0; same && i < width; i++) {
            same = Double.doubleToLongBits(one.cells[i]) == Double.doubleToLongBits(other.cells[i]);
        }
        return same;
    }
}
