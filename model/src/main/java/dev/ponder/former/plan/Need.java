package dev.ponder.former.plan;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What must be true of one quantity at some point of a plan.
 *
 * @param later what tasks after that point do to the inputs of a measure before it is taken. With any such change the
 *     need is met only by knowing the other inputs exactly
 */
record Need(Quantity quantity, List<Change> later, Allowed allowed) {
    static Need of(Check check) {
        return new Need(check.quantity, List.of(), check.allowed);
    }

    boolean isAbout(Need other) {
        return quantity == other.quantity && later.equals(other.later);
    }

    /** Returns whether the value that this input has at that point still matters. */
    boolean dependsOn(int input) {
        for (Change change : later) {
            if (change.input() == input && change.kind() == Change.Kind.SET) {
                return false;
            }
        }
        return true;
    }

    boolean isPromisedBy(Operator operator) {
        Allowed promise = later.isEmpty() ? operator.promises.get(quantity) : null;
        return promise != null && allowed.isImpliedBy(promise);
    }

    /** Returns the need as it stands just before a change that sets or adds. */
    Need before(Change change) {
        if (quantity.plain && change.kind() == Change.Kind.ADD) {
            return withAllowed(((Interval) allowed).plus(-change.amount()));
        }
        Map<Integer, Change> merged = new TreeMap<>(Map.of(change.input(), change));
        later.forEach(after -> merged.merge(after.input(), after, Change::then));
        return new Need(quantity, List.copyOf(merged.values()), allowed);
    }

    /** Returns whether later changes settle it, whatever is true at this point. */
    boolean isSettled() {
        for (int input : quantity.inputs) {
            if (dependsOn(input)) {
                return false;
            }
        }
        return true;
    }

    Need withAllowed(Allowed allowed) {
        return new Need(quantity, later, allowed);
    }
}
