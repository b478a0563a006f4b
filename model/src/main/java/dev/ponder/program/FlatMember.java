package dev.ponder.program;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A member of a group, with all that scoring it usually takes in one object. Following the references from a {@link Term} to
 * its input and its parameters takes as long as the arithmetic does.
 *
 * @param checkpoint whether to see, before it is scored, if the group is already too low to matter
 * @param type that of its curve; null for a group, and for points, a table or iaus
 * @param slot of the agent's own input that is its value, or -1 if its value is anything else
 */
public record FlatMember(
        Term term,
        double weight,
        boolean checkpoint,
        @Nullable CurveType type,
        int slot,
        double low,
        double high,
        double first,
        double second,
        double third) {
    /** A check is often mispredicted, and then costs as much as a few members that only read a number. */
    private static final int MEMBERS_PER_CHECK = 3;

    static FlatMember of(Term term, double weight, int index) {
        if (!(term instanceof Term.Leaf leaf) || leaf.curve().type().compareTo(CurveType.POINTS) >= 0) {
            return new FlatMember(term, weight, true, null, -1, 0, 0, 0, 0, 0);
        }
        CompiledCurve curve = leaf.curve();
        double[] p = Arrays.copyOf(curve.parameters(), 3);
        CompiledInput input =
                leaf.value().op() == Expression.Op.INPUT ? leaf.value().input() : null;
        int slot = input == null || input.ofTarget() ? -1 : input.slot();
        boolean checkpoint = slot < 0 || index % MEMBERS_PER_CHECK == 0;
        return new FlatMember(
                term, weight, checkpoint, curve.type(), slot, curve.low(), curve.high(), p[0], p[1], p[2]);
    }
}
