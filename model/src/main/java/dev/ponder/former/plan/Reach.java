package dev.ponder.former.plan;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.Comparison;
import dev.ponder.program.TaskKind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What could become true from the present if no task ever undid another's work. What is out of reach even so can be
 * cut from the search, and what holds throughout a number's range can be dropped.
 */
final class Reach {
    private final Present present;
    private final Predicate<Check> waived;
    private final BitSet usable = new BitSet();
    /** The inputs that a usable task adds to. */
    private final BitSet addedTo = new BitSet();

    private final Map<Integer, List<Operator>> changers = new HashMap<>();
    private final Map<Quantity, Counter> counters = new HashMap<>();

    /** Tasks that are under way count as usable whatever they need. */
    Reach(Collection<Operator> tasks, List<Operator> underway, Present present, Predicate<Check> waived) {
        this.present = present;
        this.waived = waived;
        underway.forEach(this::admit);
        List<Operator> waiting = new ArrayList<>(tasks);
        // A helper is mostly met after the task that needs it, so from the end fewer rounds are needed.
        Collections.reverse(waiting);
        for (int known = -1; known != usable.cardinality(); waiting.removeIf(this::canUse)) {
            known = usable.cardinality();
            waiting.forEach(this::admitIfUsable);
        }
    }

    boolean canUse(Operator operator) {
        return usable.get(operator.index());
    }

    boolean canMeet(Check check) {
        return waived.test(check) || narrowed(Need.of(check)) != null;
    }

    /** Returns a need without what always holds of it, or null if it never can be met. */
    @Nullable
    Need narrowed(Need need) {
        Quantity quantity = need.quantity();
        if (present.lacks(quantity)) {
            return null;
        }
        if (quantity.plain && need.allowed() instanceof Interval wanted && addedTo.get(quantity.inputs[0])) {
            Interval possible =
                    counters.computeIfAbsent(quantity, this::counter).narrowed(wanted);
            return possible == null ? null : need.withAllowed(possible);
        }
        return present.meets(need) || canBringAbout(need) ? need : null;
    }

    private boolean canBringAbout(Need need) {
        for (int input : need.quantity().inputs) {
            for (Operator changer : changersOf(input)) {
                if (mayBringAbout(changer, need)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns whether the end of a task could turn a need from false to true. */
    static boolean mayBringAbout(Operator operator, Need need) {
        if (need.isPromisedBy(operator)) {
            return true;
        }
        for (int input : need.quantity().inputs) {
            Change change = operator.changes.get(input);
            if (change != null
                    && need.dependsOn(input)
                    && change.kind() != Change.Kind.FORGET
                    && (!need.quantity().plain
                            || change.kind() == Change.Kind.ADD
                            || need.allowed().contains(change.amount()))) {
                return true;
            }
        }
        return false;
    }

    private void admitIfUsable(Operator operator) {
        if (!operator.broken
                && canUsePartsOf(operator)
                && canMeetAll(operator.needs)
                && canHoldTogether(operator.needs)) {
            admit(operator);
        }
    }

    private boolean canUsePartsOf(Operator operator) {
        int count = 0;
        for (Operator.Part part : operator.parts) {
            count += canUse(part.operator()) ? 1 : 0;
        }
        return operator.kind() == TaskKind.ABSTRACT ? count > 0 : count == operator.parts.size();
    }

    private boolean canMeetAll(List<Check> checks) {
        for (Check check : checks) {
            if (!canMeet(check)) {
                return false;
            }
        }
        return true;
    }

    private boolean canHoldTogether(List<Check> checks) {
        Needs needs = Needs.NONE;
        for (int i = 0; i < checks.size() && needs != null; i++) {
            needs = waived.test(checks.get(i)) ? needs : needs.and(Need.of(checks.get(i)));
        }
        return needs != null;
    }

    private void admit(Operator operator) {
        if (!canUse(operator)) {
            usable.set(operator.index());
            operator.changes.forEach((input, change) -> {
                changers.computeIfAbsent(input, unused -> new ArrayList<>()).add(operator);
                if (change.kind() == Change.Kind.ADD) {
                    addedTo.set(input);
                }
            });
            counters.clear();
        }
    }

    private List<Operator> changersOf(int input) {
        return changers.getOrDefault(input, List.of());
    }

    private static Change changeOf(Operator operator, Quantity number) {
        return requireNonNull(operator.changes.get(number.inputs[0]));
    }

    private Counter counter(Quantity number) {
        List<Interval> origins = new ArrayList<>();
        List<Counter.Adder> adders = new ArrayList<>();
        double now = present.read(number);
        if (!Double.isNaN(now)) {
            origins.add(Interval.of(Comparison.EQUAL, now));
        }
        for (Operator changer : changersOf(number.inputs[0])) {
            Change change = changeOf(changer, number);
            if (change.kind() == Change.Kind.ADD) {
                adders.add(new Counter.Adder(change.amount(), guard(changer, number)));
            } else if (change.kind() == Change.Kind.SET) {
                origins.add(Interval.of(Comparison.EQUAL, change.amount()));
            } else if (changer.promises.get(number) instanceof Interval promise) {
                origins.add(promise);
            }
        }
        return new Counter(origins, adders);
    }

    /** Returns what a number is known to be as a task ends. Within one that has steps or options it may have changed since the start. */
    private Interval guard(Operator operator, Quantity number) {
        return operator.needs.stream()
                .filter(check -> operator.parts.isEmpty() && check.quantity == number && !waived.test(check))
                .map(check -> (Interval) check.allowed)
                .reduce(Interval.ANY, Interval::and);
    }
}
