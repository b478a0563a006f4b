package dev.ponder.former.plan;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.program.TaskKind;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the conditions that stand in the way of a plan. */
final class Blame {
    private static final int MOST_SUSPECTS = 40;

    private final Question question;
    private final Map<Operator, Set<Check>> hopeless = new HashMap<>();

    Blame(Question question) {
        this.question = question;
    }

    /** Returns what blocks a task when those options are taken: what nothing can bring about, or else what cannot hold together. */
    List<Blocker> of(Operator task, Map<Agenda, Integer> choices) {
        if (!hopeless(task).isEmpty()) {
            return hopeless(task).stream()
                    .map(check -> new Blocker(check, whyHopeless(check)))
                    .toList();
        }
        List<Check> clashing = clashing(choices);
        return clashing.stream()
                .map(check -> new Blocker(
                        check,
                        clashing.size() == 1
                                ? "no order of tasks makes it hold when it is needed"
                                : "these cannot all hold where they are needed"))
                .toList();
    }

    private Set<Check> hopeless(Operator task) {
        Set<Check> known = hopeless.get(task);
        if (known == null) {
            known = new LinkedHashSet<>(task.needs.stream()
                    .filter(check -> !question.reach().canMeet(check))
                    .toList());
            List<Set<Check>> within =
                    task.children().stream().map(this::hopeless).toList();
            if (task.kind() != TaskKind.ABSTRACT || within.stream().noneMatch(Set::isEmpty)) {
                within.forEach(known::addAll);
            }
            hopeless.put(task, known);
        }
        return known;
    }

    private String whyHopeless(Check check) {
        if (question.present.lacks(check.quantity)) {
            return "there is no target";
        }
        if (check.isPredicate()) {
            return "no task can change a predicate";
        }
        List<Operator> able = question.operators.stream()
                .filter(task -> Reach.mayBringAbout(task, Need.of(check)))
                .toList();
        for (Operator task : able) {
            if (question.scope.helpers.contains(task) && !hopeless(task).isEmpty()) {
                return task.name() + " would bring it about, but needs "
                        + hopeless(task).iterator().next().label();
            }
        }
        return able.stream()
                .filter(task -> !question.scope.tasks.contains(task))
                .findFirst()
                .map(task -> task.name() + " would bring it about, but is not a helper")
                .orElse("nothing brings it about");
    }

    /** Lets off each condition of the goal's own tree in turn, and keeps those without which a plan appears. */
    private List<Check> clashing(Map<Agenda, Integer> choices) {
        Question core = Search.run(question, choices, OptionOrder.PROOF_NODES).gaveUp()
                ? requireNonNullElse(Refutation.find(question, choices), question)
                : question;
        List<Check> suspects = question.operators.get(question.request.goal()).tree().stream()
                .flatMap(task -> task.needs.stream())
                .filter(core.waived.negate())
                .sorted(Comparator.comparing(check -> !question.present.meets(Need.of(check))))
                .toList();
        Set<Check> letOff = new HashSet<>();
        for (Check suspect : suspects.subList(0, Math.min(MOST_SUSPECTS, suspects.size()))) {
            letOff.add(suspect);
            Search.Outcome without =
                    Search.run(core.waiving(Set.copyOf(letOff)::contains), choices, OptionOrder.PROOF_NODES);
            if (without.trail() != null || without.gaveUp()) {
                letOff.remove(suspect);
            }
        }
        return suspects.stream().filter(check -> !letOff.contains(check)).toList();
    }
}
