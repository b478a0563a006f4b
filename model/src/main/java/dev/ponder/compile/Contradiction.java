package dev.ponder.compile;

import dev.ponder.program.Comparison;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.Expression;
import dev.ponder.program.Op;
import dev.ponder.program.Postcondition;
import dev.ponder.program.Tolerance;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** All that some conditions ask of one value, where no state meets them together. */
public record Contradiction(List<CompiledCondition> conditions) {
    /** Returns one for each value of which these conditions ask the impossible. */
    public static List<Contradiction> among(Collection<CompiledCondition> conditions) {
        return conditions.stream()
                .collect(Collectors.groupingBy(
                        condition -> List.of(compared(condition), condition.ofGoalTarget()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .filter(asked -> asked.size() > 1 && !arePossible(asked))
                .map(Contradiction::new)
                .toList();
    }

    /** Returns what a condition compares as it was written: for a whole vector, the vector. */
    static Expression compared(CompiledCondition condition) {
        Expression value = condition.value();
        return value.op() == Op.SAME ? value.operands()[0] : value;
    }

    private static boolean arePossible(List<CompiledCondition> asked) {
        Postcondition together = new Postcondition(asked.get(0).value(), asked.toArray(CompiledCondition[]::new));
        if (together.value().op() == Op.SAME) {
            return fitOneVector(asked);
        }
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

    private static boolean fitOneVector(List<CompiledCondition> asked) {
        Map<Expression, Comparison> ops = new HashMap<>();
        double[] wanted = null;
        for (CompiledCondition condition : asked) {
            double[] vector = condition.value().operands()[1].constant();
            if (ops.computeIfAbsent(condition.value(), unused -> condition.op()) != condition.op()) {
                return false;
            }
            if (condition.op() == Comparison.EQUAL) {
                double[] first = wanted == null ? vector : wanted;
                if (IntStream.range(0, first.length).anyMatch(i -> areApart(first[i], vector[i]))) {
                    return false;
                }
                wanted = first;
            }
        }
        return true;
    }

    private static boolean areApart(double one, double other) {
        return one != other && Math.abs(one - other) >= Tolerance.of(one) + Tolerance.of(other);
    }
}
