package dev.ponder.plan;

import dev.ponder.design.Catalog;
import dev.ponder.design.Condition;
import dev.ponder.design.Section;
import dev.ponder.design.Subtask;
import dev.ponder.design.Task;
import dev.ponder.program.TaskKind;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.Stream;

/** Tries every helper before every task, forward and best first. Only its bounds keep it from counting for ever. */
final class ExhaustiveSearch {
    private static final int MAX_NUMBER = 9;
    private static final int MAX_POSITIONS = 5000;

    /**
     * @param best null if it found no plan
     * @param complete whether no bound cut it short, so that there is nothing better
     */
    record Outcome(Merit best, boolean complete) {}

    private enum Role {
        OWN,
        HELPER,
        WITHIN_HELPER
    }

    /** The start or end of a task, and all that is to follow. */
    private record Todo(int task, boolean ends, Role role, Todo next) {}

    /**
     * A helper is added for its own post and effects, never just for those of its steps.
     *
     * @param unused for each helper that no condition has relied on yet, the inputs that it changed
     */
    private record Position(ReferenceState state, Todo todo, Set<Set<String>> unused) {}

    private record Reached(Position position, Merit merit) {}

    private final Catalog catalog;
    private final List<Task> helpers;
    private final PriorityQueue<Reached> frontier = new PriorityQueue<>(Comparator.comparing(Reached::merit));
    private boolean complete = true;

    private ExhaustiveSearch(ReferenceState start) {
        catalog = start.catalog();
        helpers = PlanValidator.helpers(catalog).stream()
                .filter(helper -> !start.changedBy(helper, true).isEmpty())
                .toList();
    }

    static Outcome of(Task goal, ReferenceState start) {
        return new ExhaustiveSearch(start).run(goal, start);
    }

    private Outcome run(Task goal, ReferenceState start) {
        Set<Position> seen = new HashSet<>();
        offer(new Position(start, starting(goal.name(), Role.OWN, null), Set.of()), Merit.NOTHING);
        while (!frontier.isEmpty() && seen.size() < MAX_POSITIONS) {
            Reached reached = frontier.poll();
            Position position = reached.position();
            if (position.todo() == null) {
                return new Outcome(reached.merit(), complete);
            }
            if (seen.add(position)) {
                expand(position, reached.merit());
            }
        }
        return new Outcome(null, complete && frontier.isEmpty());
    }

    private void expand(Position at, Merit merit) {
        if (at.todo().ends()) {
            end(at, merit, true);
            return;
        }
        List<Task> open = Stream.iterate(at.todo(), Objects::nonNull, Todo::next)
                .filter(Todo::ends)
                .map(this::task)
                .toList();
        List<Condition> kept = open.stream()
                .flatMap(around -> around.rules().invariants().stream())
                .toList();
        start(at, at.todo(), kept, merit);
        helpers.stream()
                .filter(helper -> open.stream().noneMatch(around -> around == helper))
                .forEach(helper -> start(at, starting(helper.name(), Role.HELPER, at.todo()), kept, merit));
    }

    private void start(Position at, Todo todo, List<Condition> kept, Merit merit) {
        Task task = task(todo);
        ReferenceState state = at.state();
        List<Condition> needed = Stream.of(task.rules().pre(), task.rules().invariants(), kept)
                .flatMap(List::stream)
                .toList();
        if (!needed.stream().allMatch(state::holds)) {
            return;
        }
        Set<Set<String>> unused = new HashSet<>(at.unused());
        needed.forEach(
                condition -> unused.removeIf(inputs -> !Collections.disjoint(inputs, state.groundsOf(condition))));
        Todo rest = new Todo(todo.task(), true, todo.role(), todo.next());
        Role inner = todo.role() == Role.OWN ? Role.OWN : Role.WITHIN_HELPER;
        List<Subtask> calls = task.body().subtasks();
        if (task.body().kind() == TaskKind.SIMPLE) {
            end(
                    new Position(state, rest, unused),
                    merit.running(task),
                    unused.size() < at.unused().size());
        } else if (task.body().kind() == TaskKind.ABSTRACT) {
            for (int i = 0; i < calls.size(); i++) {
                offer(
                        new Position(state, starting(calls.get(i).task(), inner, rest), unused),
                        inner == Role.OWN ? merit.taking(i) : merit);
            }
        } else {
            for (int i = calls.size() - 1; i >= 0; i--) {
                rest = starting(calls.get(i).task(), inner, rest);
            }
            offer(new Position(state, rest, unused), merit);
        }
    }

    /** A needless simple helper only costs more, so it has to prove its use only if it is the excuse for another. */
    private void end(Position at, Merit merit, boolean mustBeUsed) {
        Task task = task(at.todo());
        Set<Set<String>> unused = new HashSet<>();
        for (Set<String> inputs : at.unused()) {
            Set<String> left = new HashSet<>(inputs);
            left.removeAll(at.state().changedBy(task, false));
            unused.add(left);
        }
        if (at.todo().role() == Role.HELPER && mustBeUsed) {
            unused.add(at.state().changedBy(task, true));
        }
        if (unused.isEmpty() || (at.todo().next() != null && !unused.contains(Set.of()))) {
            offer(new Position(at.state().after(task), at.todo().next(), unused), merit);
        }
    }

    private void offer(Position position, Merit merit) {
        if (position.state().isWithin(MAX_NUMBER) && merit.steps() <= Planner.MAX_STEPS) {
            frontier.add(new Reached(position, merit));
        } else {
            complete = false;
        }
    }

    private Todo starting(String name, Role role, Todo next) {
        return new Todo(catalog.indexOf(Section.TASK, name), false, role, next);
    }

    private Task task(Todo todo) {
        return catalog.design().tasks().get(todo.task());
    }
}
