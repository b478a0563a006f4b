package dev.ponder.design;

import static java.util.stream.Collectors.joining;

import dev.ponder.program.CompiledDesign;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Sorts entries that refer to each other, such as tasks or derived inputs, topologically, and reports cycles. It does not recurse, as the nesting may be far too deep. */
final class NestingGraph {
    private static final int MAX_NAMES_SHOWN = CompiledDesign.MAX_DEPTH + 1;

    private NestingGraph() {}

    /**
     * Reports each loop as an error, and returns the entries that lead to none, each after all that it refers to.
     *
     * @param children for each entry, the positions of the entries that it refers to
     * @param fault what a loop means: "it contains itself"
     */
    static List<Integer> childrenFirst(
            List<List<Integer>> children, Catalog catalog, Section section, String fault, ProblemCollector collector) {
        return childrenFirst(
                children,
                loop -> collector
                        .at(section, loop.get(0))
                        .error(fault + ", in a loop: "
                                + describe(loop, catalog.design().entries(section))));
    }

    /** Does the same, but hands over each loop, which starts and ends with the same entry. */
    static List<Integer> childrenFirst(List<List<Integer>> children, Consumer<List<Integer>> loops) {
        int[] unvisitedChildren = children.stream().mapToInt(List::size).toArray();
        List<Integer> order = new ArrayList<>();
        Map<Integer, List<Integer>> parents = new HashMap<>();
        for (int entry = 0; entry < children.size(); entry++) {
            for (int child : children.get(entry)) {
                parents.computeIfAbsent(child, unused -> new ArrayList<>()).add(entry);
            }
            if (unvisitedChildren[entry] == 0) {
                order.add(entry);
            }
        }
        for (int next = 0; next < order.size(); next++) {
            for (int parent : parents.getOrDefault(order.get(next), List.of())) {
                if (--unvisitedChildren[parent] == 0) {
                    order.add(parent);
                }
            }
        }
        BitSet seen = new BitSet();

        for (int start = 0; start < children.size(); start++) {
            List<Integer> path = new ArrayList<>();
            int entry = start;
            while (unvisitedChildren[entry] > 0 && !seen.get(entry)) {
                seen.set(entry);
                path.add(entry);
                entry = children.get(entry).stream()
                        .filter(child -> unvisitedChildren[child] > 0)
                        .findFirst()
                        .orElseThrow();
            }
            if (path.contains(entry)) {
                path.add(entry);
                loops.accept(path.subList(path.indexOf(entry), path.size()));
            }
        }
        return order;
    }

    static String describe(List<Integer> loop, List<? extends Named> entries) {
        return loop.stream()
                .limit(MAX_NAMES_SHOWN)
                .map(entry -> Names.quoted(entries.get(entry).label()))
                .collect(joining(" > ", "", loop.size() > MAX_NAMES_SHOWN ? " > …" : ""));
    }
}
