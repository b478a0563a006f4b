package dev.ponder.former.plan;

import dev.ponder.program.TaskKind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Settles the options of the goal's own tree one at a time, in the order in which they run, each on the earliest that leaves a
 * plan possible. That takes a search for each option, and not one for each combination of them.
 */
final class OptionOrder {
    /** An option that could not be planned, with the choices that had been made by then. */
    record Rejection(int option, Result result, Map<Agenda, Integer> choices) {}

    private static final int MOST_LIMITS = 16;
    static final int PROOF_NODES = 2000;

    private final Question question;
    private final Map<Agenda, Integer> choices = new HashMap<>();
    private final Map<Agenda, List<Rejection>> rejections = new HashMap<>();
    private int limits;

    OptionOrder(Question question) {
        this.question = question;
    }

    Search.Outcome solve() {
        return settle(search());
    }

    List<Rejection> rejected(Agenda task) {
        return rejections.getOrDefault(task, List.of());
    }

    /** Takes the best plan that keeps the choices so far. After a limit it goes on too, since each option gets a fresh budget. */
    private Search.Outcome settle(Search.Outcome sofar) {
        Agenda task = sofar.trail() != null || sofar.gaveUp() ? firstOpenChoice(question.agenda, null) : null;
        if (task == null) {
            return sofar;
        }
        Trail found = sofar.trail();
        int taken = found == null
                ? -1
                : found.all().stream()
                        .filter(event -> event.at() == task)
                        .findFirst()
                        .orElseThrow()
                        .option();
        List<Rejection> rejected = new ArrayList<>();
        rejections.put(task, rejected);
        for (int option : question.options(task)) {
            choices.put(task, option);
            Search.Outcome outcome = option == taken
                    ? settle(sofar)
                    : limits > MOST_LIMITS ? new Search.Outcome(null, true) : settle(search());
            if (outcome.trail() != null) {
                return outcome;
            }
            rejected.add(new Rejection(option, outcome.failure(), Map.copyOf(choices)));
        }
        choices.remove(task);
        return new Search.Outcome(null, rejected.stream().anyMatch(rejection -> rejection.result() == Result.LIMIT));
    }

    private Search.Outcome search() {
        Search.Outcome outcome = Search.run(question, choices, Search.MOST_NODES);
        if (!outcome.gaveUp()) {
            return outcome;
        }
        limits++;
        return new Search.Outcome(null, Refutation.find(question, choices) == null);
    }

    /** Returns the abstract task that runs first among those on an agenda, back to an end, whose option is not settled. */
    private @Nullable Agenda firstOpenChoice(Agenda latest, @Nullable Agenda end) {
        Deque<Agenda> tasks = new ArrayDeque<>();
        for (Agenda item = latest; item != end && item.kind != Agenda.Kind.PRESENT; item = item.rest()) {
            if (item.kind == Agenda.Kind.TASK
                    && (item.slot.operator().hasChoice || !item.slot.underway().isEmpty())) {
                tasks.push(item);
            }
        }
        for (Agenda task : tasks) {
            if (task.slot.operator().kind() == TaskKind.ABSTRACT && !choices.containsKey(task)) {
                return task;
            }
            Agenda inner = firstOpenChoice(task.opened(choices.getOrDefault(task, 0), question.operators), task.rest());
            if (inner != null) {
                return inner;
            }
        }
        return null;
    }
}
