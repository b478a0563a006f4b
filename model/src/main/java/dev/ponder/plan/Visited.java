package dev.ponder.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The nodes that a search has expanded at one point of the plan. */
final class Visited {
    private final List<Needs> needs = new ArrayList<>();
    private final List<Estimate> spent = new ArrayList<>();
    private long[] signatures = new long[4];

    /** Adds a node, unless one that cost no more asked for no more, and returns whether it did. */
    boolean add(Needs asked, Estimate price) {
        long signature = asked.signature();
        // The newest first: a node's own parent is the likeliest to beat it.
        for (int i = needs.size() - 1; i >= 0; i--) {
            if ((signatures[i] & ~signature) == 0
                    && asked.askAsMuchAs(needs.get(i))
                    && spent.get(i).compareTo(price) <= 0) {
                return false;
            }
        }
        if (needs.size() == signatures.length) {
            signatures = Arrays.copyOf(signatures, 2 * signatures.length);
        }
        signatures[needs.size()] = signature;
        needs.add(asked);
        spent.add(price);
        return true;
    }
}
