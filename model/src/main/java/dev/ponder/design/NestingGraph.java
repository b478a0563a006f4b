package dev.ponder.design;

import static java.util.stream.Collectors.joining;

import dev.ponder.program.CompiledDesign;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which entries of a list contain which. It does not recurse, as the list may be far past the limit of depth. */
final class NestingGraph {
    private static final int MAX_NAMES_SHOWN = CompiledDesign.MAX_DEPTH + 1;

    private NestingGraph() {}

    /**
     * Reports each loop, and returns the entries that lead to none, each after all that it contains.
     *
     * @param parts for each entry, the positions of the entries directly in it
     */
    static List<Integer> insideOut(List<List<Integer>> parts, Catalog catalog, Section section, ProblemCollector all) {
        int[] unsettled = parts.stream().mapToInt(List::size).toArray();
        List<Integer> order = new ArrayList<>();
        Map<Integer, List<Integer>> containers = new HashMap<>();
        for (int entry = 0; entry < parts.size(); entry++) {
            for (int part : parts.get(entry)) {
                containers.computeIfAbsent(part, unused -> new ArrayList<>()).add(entry);
            }
            if (unsettled[entry] == 0) {
                order.add(entry);
            }
        }
        for (int next = 0; next < order.size(); next++) {
            for (int container : containers.getOrDefault(order.get(next), List.of())) {
                if (--unsettled[container] == 0) {
                    order.add(container);
                }
            }
        }
        BitSet seen = new BitSet();
        List<String> names = catalog.names(section);
        for (int start = 0; start < parts.size(); start++) {
            List<Integer> trail = new ArrayList<>();
            int entry = start;
            while (unsettled[entry] > 0 && !seen.get(entry)) {
                seen.set(entry);
                trail.add(entry);
                entry = parts.get(entry).stream()
                        .filter(part -> unsettled[part] > 0)
                        .findFirst()
                        .orElseThrow();
            }
            if (trail.contains(entry)) {
                trail.add(entry);
                all.at(section, entry).error(describe(trail.subList(trail.indexOf(entry), trail.size()), names));
            }
        }
        return order;
    }

    private static String describe(List<Integer> loop, List<String> names) {
        return loop.stream()
                .limit(MAX_NAMES_SHOWN)
                .map(entry -> Names.quoted(names.get(entry)))
                .collect(
                        joining(" > ", "it contains itself, in a loop: ", loop.size() > MAX_NAMES_SHOWN ? " > …" : ""));
    }
}
