package dev.ponder.former.plan;

import dev.ponder.program.Comparison;
import dev.ponder.situation.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Conditions that no state meets together. */
public record Contradiction(List<Check> checks) {
    /** Returns one for each value of which these conditions ask the impossible. */
    public static List<Contradiction> among(List<Check> checks) {
        Map<Quantity, List<Check>> byQuantity = new LinkedHashMap<>();
        Map<Integer, Check> pinned = new HashMap<>();
        Map<Integer, Contradiction> vectors = new LinkedHashMap<>();
        for (Check check : checks) {
            byQuantity
                    .computeIfAbsent(check.quantity, unused -> new ArrayList<>())
                    .add(check);
            if (check.quantity.isWholeVector() && check.condition().op() == Comparison.EQUAL) {
                Check first = pinned.computeIfAbsent(check.quantity.inputs[0], unused -> check);
                if (differ(first, check)) {
                    vectors.putIfAbsent(check.quantity.inputs[0], new Contradiction(List.of(first, check)));
                }
            }
        }
        return Stream.concat(byQuantity.values().stream().flatMap(Contradiction::first), vectors.values().stream())
                .toList();
    }

    private static Stream<Contradiction> first(List<Check> checks) {
        Allowed left = checks.get(0).allowed;
        for (int i = 1; i < checks.size(); i++) {
            Check last = checks.get(i);
            left = left.and(last.allowed);
            if (left.isEmpty()) {
                return Stream.of(new Contradiction(checks.stream()
                        .limit(i)
                        .filter(other -> other.allowed.and(last.allowed).isEmpty())
                        .findFirst()
                        .map(other -> List.of(other, last))
                        .orElse(List.copyOf(checks.subList(0, i + 1)))));
            }
        }
        return Stream.empty();
    }

    private static boolean differ(Check one, Check other) {
        List<Double> here = ((Value.Vector) one.condition().value()).components();
        List<Double> there = ((Value.Vector) other.condition().value()).components();
        return IntStream.range(0, here.size())
                .anyMatch(i -> Interval.of(Comparison.EQUAL, here.get(i))
                        .and(Interval.of(Comparison.EQUAL, there.get(i)))
                        .isEmpty());
    }
}
