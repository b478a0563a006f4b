package dev.ponder.program;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A member of a group, with all that scoring it usually takes in one object. Following the references from a {@link Term} to
 * its input and its parameters takes as long as the arithmetic does.
 *
 * @param position where it stands in the group as that was written
 * @param type that of its curve; null for a group, and for points, a table or iaus
 * @param slot of the agent's own input that is its value, or -1 if its value is anything else
 * @param cell likewise of the agent's own derived input, unless that asks a predicate
 */
public record CompiledMember(
        Term term,
        double weight,
        int position,
        @Nullable CurveType type,
        int slot,
        int cell,
        double low,
        double high,
        double first,
        double second,
        double third) {
    public static CompiledMember of(Term term, double weight, int position) {
        if (!(term instanceof Term.Leaf leaf) || leaf.curve().type().compareTo(CurveType.POINTS) >= 0) {
            return new CompiledMember(term, weight, position, null, -1, -1, 0, 0, 0, 0, 0);
        }
        CompiledCurve curve = leaf.curve();
        double[] p = Arrays.copyOf(curve.parameters(), 3);
        Expression value = leaf.value();
        int cell = value.op() == Op.CACHED && !value.readsTarget() && !value.readsPredicate() ? value.cell() : -1;
        return new CompiledMember(
                term,
                weight,
                position,
                curve.type(),
                value.ownSlot(),
                cell,
                curve.low(),
                curve.high(),
                p[0],
                p[1],
                p[2]);
    }
}
