package dev.ponder.compile;

import dev.ponder.program.Comparison;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.Expression;
import dev.ponder.program.Promise;
import dev.ponder.program.Slack;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Conditions that no state meets together. */
public record Contradiction(List<CompiledCondition> conditions) {
    /** Returns one for each value of which these conditions ask the impossible. It holds just two, if two are enough. */
    public static List<Contradiction> among(List<CompiledCondition> conditions) {
        Map<Expression, List<CompiledCondition>> byValue = new LinkedHashMap<>();
        for (CompiledCondition condition : conditions) {
            byValue.computeIfAbsent(condition.value(), unused -> new ArrayList<>())
                    .add(condition);
            if (condition.value().op() == Expression.Op.SAME && condition.op() == Comparison.EQUAL) {
                byValue.computeIfAbsent(condition.value().operands()[0], unused -> new ArrayList<>())
                        .add(condition);
            }
        }
        List<Contradiction> found = new ArrayList<>();
        byValue.forEach((value, asked) -> {
            List<CompiledCondition> clash = value.width() > 1 ? differentVectors(asked) : fewestImpossible(asked);
            if (!clash.isEmpty()) {
                found.add(new Contradiction(clash));
            }
        });
        return found;
    }

    private static List<CompiledCondition> differentVectors(List<CompiledCondition> equalities) {
        double[] first = equalities.get(0).value().operands()[1].constant();
        for (CompiledCondition equality : equalities) {
            double[] other = equality.value().operands()[1].constant();
            if (IntStream.range(0, first.length).anyMatch(i -> areApart(first[i], other[i]))) {
                return List.of(equalities.get(0), equality);
            }
        }
        return List.of();
    }

    private static boolean areApart(double one, double other) {
        return one != other && Math.abs(one - other) >= Slack.of(one) + Slack.of(other);
    }

    private static List<CompiledCondition> fewestImpossible(List<CompiledCondition> asked) {
        if (asked.size() < 2 || arePossible(asked)) {
            return List.of();
        }
        int possible = 1;
        int impossible = asked.size();
        while (impossible - possible > 1) {
            int middle = (possible + impossible) / 2;
            if (arePossible(asked.subList(0, middle))) {
                possible = middle;
            } else {
                impossible = middle;
            }
        }
        CompiledCondition last = asked.get(possible);
        return asked.subList(0, possible).stream()
                .map(other -> List.of(other, last))
                .filter(pair -> !arePossible(pair))
                .findFirst()
                .orElse(List.copyOf(asked.subList(0, impossible)));
    }

    private static boolean arePossible(List<CompiledCondition> asked) {
        Promise together = new Promise(asked.get(0).value(), asked.toArray(CompiledCondition[]::new));
        if (together.value().valueCount() > 0) {
            return IntStream.range(0, together.value().valueCount()).anyMatch(together::allows);
        }
        double low = Double.NEGATIVE_INFINITY;
        double high = Double.POSITIVE_INFINITY;
        for (CompiledCondition condition : asked) {
            low = condition.op().allowsBelow() ? low : Math.max(low, condition.constant());
            high = condition.op().allowsAbove() ? high : Math.min(high, condition.constant());
        }
        return (low < high && areApart(low, high))
                || together.allows(low)
                || together.allows(high)
                || together.allows(low / 2 + high / 2);
    }
}
