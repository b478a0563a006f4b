package dev.ponder.former.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns giving up into a proof that there is no plan. A counter with no bounds, or many wishes that can be met in any order, keep
 * a search from finishing; but if there is no plan even with those conditions waived, there is none.
 */
final class Refutation {
    private static final int MOST_COUNTERS = 8;
    private static final int MOST_GROUPS = 64;
    private static final int GROUP_NODES = 300;

    private Refutation() {}

    /** Returns the question, or an easier one, once it is shown to have no plan; null if that cannot be shown. */
    static @Nullable Question find(Question question, Map<Agenda, Integer> choices) {
        if (needsUnusableTask(question, choices)) {
            return question;
        }
        return Stream.concat(
                        groups(question)
                                .map(kept -> question.waiving(check -> !check.quantity.readsAny(kept)))
                                .filter(easier -> fails(easier, choices, GROUP_NODES)),
                        counterSets(question)
                                .map(left -> question.waiving(check -> check.quantity.readsAny(left)))
                                .filter(easier -> fails(easier, choices, OptionOrder.PROOF_NODES)))
                .findFirst()
                .orElse(null);
    }

    private static boolean needsUnusableTask(Question question, Map<Agenda, Integer> choices) {
        Stream<Operator> goal = question.request.path().isEmpty()
                ? Stream.of(question.operators.get(question.request.goal()))
                : Stream.empty();
        Stream<Operator> options = choices.entrySet().stream()
                .map(choice -> choice.getKey()
                        .slot
                        .operator()
                        .parts
                        .get(choice.getValue())
                        .operator());
        return !Stream.concat(goal, options).allMatch(question.reach()::canUse);
    }

    private static boolean fails(Question question, Map<Agenda, Integer> choices, int mostNodes) {
        Search.Outcome outcome = Search.run(question, choices, mostNodes);
        return outcome.trail() == null && !outcome.gaveUp();
    }

    /** Returns sets of inputs that change together, where a clash is likeliest: each alone, and with what its tasks need. */
    private static Stream<BitSet> groups(Question question) {
        List<BitSet> groups = new ArrayList<>();
        for (Operator task : question.scope.tasks) {
            BitSet joined = (BitSet) task.changed.clone();
            groups.stream().filter(task.changed::intersects).forEach(joined::or);
            groups.removeIf(joined::intersects);
            if (!joined.isEmpty()) {
                groups.add(joined);
            }
        }
        return groups.stream()
                .sorted(Comparator.comparingInt(group -> -group.cardinality()))
                .limit(MOST_GROUPS)
                .flatMap(group -> Stream.of(group, withNeeds(group, question)))
                .distinct();
    }

    private static BitSet withNeeds(BitSet group, Question question) {
        BitSet wider = (BitSet) group.clone();
        question.scope.tasks.stream()
                .filter(task -> task.changed.intersects(group))
                .flatMap(task -> task.needs.stream())
                .forEach(check -> Arrays.stream(check.quantity.inputs).forEach(wider::set));
        return wider;
    }

    /** Returns all the counters, and then all but one. */
    private static Stream<BitSet> counterSets(Question question) {
        BitSet all = new BitSet();
        question.scope.tasks.stream()
                .flatMap(task -> task.changes.values().stream())
                .filter(change -> change.kind() == Change.Kind.ADD)
                .forEach(change -> all.set(change.input()));
        return Stream.concat(Stream.of(all), all.stream().limit(MOST_COUNTERS).mapToObj(kept -> {
                    BitSet others = (BitSet) all.clone();
                    others.clear(kept);
                    return others;
                }))
                .filter(counters -> !counters.isEmpty());
    }
}
