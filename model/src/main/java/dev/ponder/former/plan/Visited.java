package dev.ponder.former.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The nodes that a search has expanded at one point of the plan. */
final class Visited {
    private final BitSet invitations;
    private final List<Needs> needs = new ArrayList<>();
    private final List<Estimate> spent = new ArrayList<>();
    private long[] signatures = new long[4];

    Visited(Scope scope) {
        invitations = scope.invitations;
    }

    /** Adds a node, unless one that cost no more asked for no more, and returns whether it did. */
    boolean add(Needs asked, Estimate price) {
        long signature = asked.signature();
        // The newest first: a node's own parent is the likeliest to beat it.
        for (int i = needs.size() - 1; i >= 0; i--) {
            if ((signatures[i] & ~signature) == 0
                    && asked.askAsMuchAs(needs.get(i))
                    && spent.get(i).compareTo(price) <= 0
                    && inviting(asked) == inviting(needs.get(i))) {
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

    /** To ask for more can be better, when that lets in a helper whose steps bring about something else. */
    private long inviting(Needs asked) {
        return invitations.isEmpty()
                ? 0
                : asked.all().stream()
                        .filter(need -> need.quantity().readsAny(invitations))
                        .count();
    }
}
