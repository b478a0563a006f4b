package dev.ponder.file;

import dev.ponder.design.Limits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds out early that named entries, met in any order, contain one another deeper than the limit. */
final class Nesting {
    private final Map<String, List<String>> parts = new HashMap<>();
    private final Map<String, Integer> depths = new HashMap<>();

    /** Takes an entry and those directly in it, all by their keys. */
    void add(String entry, List<String> within) {
        if (!within.isEmpty()) {
            parts.putIfAbsent(entry, List.copyOf(within));
        }
    }

    /** Looks only when the entries have doubled since the last look, so that it can be asked after each. */
    boolean isTooDeepSoFar() {
        return parts.size() > 2 * depths.size() && isTooDeep();
    }

    boolean isTooDeep() {
        depths.clear();
        return parts.keySet().stream().anyMatch(entry -> depth(entry, 0) > Limits.DEPTH);
    }

    private int depth(String entry, int above) {
        List<String> within = parts.get(entry);
        if (within == null) {
            return 0;
        }
        // Until it is settled it counts for nothing, which ends a loop.
        Integer known = depths.putIfAbsent(entry, 0);
        if (known != null) {
            return known;
        }
        int deepest = 0;
        for (int i = 0; i < within.size() && above < Limits.DEPTH; i++) {
            deepest = Math.max(deepest, depth(within.get(i), above + 1));
        }
        depths.put(entry, deepest + 1);
        return deepest + 1;
    }
}
