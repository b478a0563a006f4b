package dev.ponder.plan;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Comparison;
import dev.ponder.design.TaskKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What could become true from the present if no task ever undid another's work. What is out of reach even so can be
 * cut from the search, and what holds throughout a number's range can be dropped.
 */
final class Reach {
    private final Present present;
    private final Predicate<Check> waived;
    private final Set<Operator> usable = new HashSet<>();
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
        for (int known = -1; known != usable.size(); waiting.removeIf(usable::contains)) {
            known = usable.size();
            waiting.forEach(this::admitIfUsable);
        }
    }

    boolean canUse(Operator operator) {
        return usable.contains(operator);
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
        if (quantity.plain
                && need.allowed() instanceof Interval wanted
                && changersOf(quantity.inputs[0]).stream()
                        .anyMatch(changer -> changeOf(changer, quantity).kind() == Change.Kind.ADD)) {
            Interval possible =
                    counters.computeIfAbsent(quantity, this::counter).narrowed(wanted);
            return possible == null ? null : need.withAllowed(possible);
        }
        return present.meets(need)
                        || Arrays.stream(quantity.inputs)
                                .anyMatch(input ->
                                        changersOf(input).stream().anyMatch(changer -> mayBringAbout(changer, need)))
                ? need
                : null;
    }

    /** Returns whether the end of a task could turn a need from false to true. */
    static boolean mayBringAbout(Operator operator, Need need) {
        return need.isPromisedBy(operator)
                || Arrays.stream(need.quantity().inputs)
                        .filter(need::dependsOn)
                        .mapToObj(operator.changes::get)
                        .anyMatch(change -> change != null
                                && change.kind() != Change.Kind.FORGET
                                && (!need.quantity().plain
                                        || change.kind() == Change.Kind.ADD
                                        || need.allowed().contains(change.amount())));
    }

    private void admitIfUsable(Operator operator) {
        Stream<Operator> children = operator.parts.stream().map(Operator.Part::operator);
        boolean childrenUsable = operator.kind() == TaskKind.ABSTRACT
                ? children.anyMatch(usable::contains)
                : children.allMatch(usable::contains);
        if (!operator.broken
                && childrenUsable
                && operator.needs.stream().allMatch(this::canMeet)
                && canHoldTogether(operator.needs)) {
            admit(operator);
        }
    }

    private boolean canHoldTogether(List<Check> checks) {
        Needs needs = Needs.NONE;
        for (int i = 0; i < checks.size() && needs != null; i++) {
            needs = waived.test(checks.get(i)) ? needs : needs.and(Need.of(checks.get(i)));
        }
        return needs != null;
    }

    private void admit(Operator operator) {
        if (usable.add(operator)) {
            operator.changes
                    .keySet()
                    .forEach(input -> changers.computeIfAbsent(input, unused -> new ArrayList<>())
                            .add(operator));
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
