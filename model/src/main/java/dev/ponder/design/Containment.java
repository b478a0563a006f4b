package dev.ponder.design;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which entries of a list contain which. It does not recurse, as the list may be far past the limit of depth. */
final class Containment {
    private final List<List<Integer>> parts;
    private final List<Integer> insideOut = new ArrayList<>();
    private final int[] unsettledParts;

    /** Takes, for each entry, the positions of the entries directly in it. */
    Containment(List<List<Integer>> parts) {
        this.parts = parts;
        unsettledParts = parts.stream().mapToInt(List::size).toArray();
        Map<Integer, List<Integer>> containers = new HashMap<>();
        for (int entry = 0; entry < parts.size(); entry++) {
            for (int part : parts.get(entry)) {
                containers.computeIfAbsent(part, unused -> new ArrayList<>()).add(entry);
            }
            if (unsettledParts[entry] == 0) {
                insideOut.add(entry);
            }
        }
        for (int next = 0; next < insideOut.size(); next++) {
            for (int container : containers.getOrDefault(insideOut.get(next), List.of())) {
                if (--unsettledParts[container] == 0) {
                    insideOut.add(container);
                }
            }
        }
    }

    /** Returns the entries that lead to no loop, each after all that it contains. */
    List<Integer> insideOut() {
        return insideOut;
    }

    /** Returns loops, each as the entries along it with the first repeated at the end. */
    List<List<Integer>> loops() {
        List<List<Integer>> loops = new ArrayList<>();
        BitSet seen = new BitSet();
        for (int start = 0; start < parts.size(); start++) {
            List<Integer> trail = new ArrayList<>();
            int entry = start;
            while (unsettledParts[entry] > 0 && !seen.get(entry)) {
                seen.set(entry);
                trail.add(entry);
                entry = parts.get(entry).stream()
                        .filter(part -> unsettledParts[part] > 0)
                        .findFirst()
                        .orElseThrow();
            }
            int closesAt = trail.indexOf(entry);
            if (closesAt >= 0) {
                trail.add(entry);
                loops.add(trail.subList(closesAt, trail.size()));
            }
        }
        return loops;
    }
}
