package dev.ponder.plan;

import dev.ponder.plan.MarketRules.Change;
import dev.ponder.plan.MarketRules.Rule;
import dev.ponder.plan.MarketRules.View;
import dev.ponder.plan.RandomMarket.Job;
import dev.ponder.program.TaskKind;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tries every helper with every target before every task of a {@link RandomMarket}, best first. It shares no code with the planner.
 *
 * <p>A helper that reads no target can be served by one that does, and the planner then looks only at the targets of the tasks which
 * that chain leads to. So it runs in two ways, with no such chain and with any, and the planner's answer must lie between theirs.
 */
final class MarketSearch {
    private static final int MAX_NUMBER = 7;
    private static final int MAX_POSITIONS = 1000;

    /** The target of a helper that reads none. */
    private static final int ANY = -2;

    record Outcome(Merit best, boolean complete) {}

    /** The start or the end of a task, and all that follows. {@code own} is whether it is outside every helper. */
    private record Todo(int job, int target, boolean ends, boolean own, boolean helper, Todo next) {}

    /** A helper that nothing has relied on yet. Only a task with that target counts, unless it is {@link #ANY}. */
    private record Unused(int target, Set<String> cells) {}

    private record Position(Map<String, Double> values, Todo todo, Set<Unused> unused) {}

    private record Reached(Position position, Merit merit) {}

    private final RandomMarket market;
    private final boolean chains;
    private final PriorityQueue<Reached> frontier = new PriorityQueue<>(Comparator.comparing(Reached::merit));
    private boolean complete = true;

    private MarketSearch(RandomMarket market, boolean chains) {
        this.market = market;
        this.chains = chains;
    }

    static Outcome of(RandomMarket market, boolean chains) {
        MarketSearch search = new MarketSearch(market, chains);
        Set<Position> seen = new HashSet<>();
        search.offer(
                new Position(
                        market.values,
                        new Todo(market.goal().index(), market.goalTarget, false, true, false, null),
                        Set.of()),
                Merit.NOTHING);
        while (!search.frontier.isEmpty() && seen.size() < MAX_POSITIONS) {
            Reached reached = search.frontier.poll();
            if (reached.position.todo == null) {
                return new Outcome(reached.merit, search.complete);
            }
            if (seen.add(reached.position)) {
                search.expand(reached.position, reached.merit);
            }
        }
        return new Outcome(null, search.complete && search.frontier.isEmpty());
    }

    /** Returns the values once a task has ended. */
    static Map<String, Double> after(Job job, View before) {
        View view = new View(new HashMap<>(before.values()), before.target(), before.goalTarget());
        for (Change change : job.effects()) {
            double number = change.rule().value().applyAsDouble(view) + (change.adds() ? view.get(change.input()) : 0);
            view.values().computeIfPresent(view.cell(change.input()), (cell, old) -> number);
            if (change.input().equals("position")) {
                view.values().put(MarketRules.PROMISED, -1.0);
            }
        }
        if (job.arrives()) {
            view.values().putAll(Map.of("position", Double.NaN, MarketRules.PROMISED, (double) view.target()));
        }
        return view.values();
    }

    private void expand(Position at, Merit merit) {
        if (at.todo.ends) {
            end(at, merit, true);
            return;
        }
        List<Todo> open = Stream.iterate(at.todo, Objects::nonNull, Todo::next)
                .filter(Todo::ends)
                .toList();
        choose(at, at.todo, open, merit);
        for (Job helper : market.jobs) {
            if (helper.helper()
                    && (helper.arrives() || !helper.effects().isEmpty())
                    && open.stream().noneMatch(around -> around.job == helper.index())) {
                IntStream targets = borrowsTarget(helper)
                        ? IntStream.range(market.goalTarget, market.kinds.size())
                        : IntStream.of(ANY);
                targets.forEach(target ->
                        choose(at, new Todo(helper.index(), target, false, false, true, at.todo), open, merit));
            }
        }
    }

    private static boolean borrowsTarget(Job helper) {
        return helper.pick() == null && helper.usesTarget();
    }

    private void choose(Position at, Todo todo, List<Todo> open, Merit merit) {
        Job job = market.jobs.get(todo.job);
        List<Integer> targets = job.pick() == null ? List.of(todo.target) : market.candidates(job.pick());
        for (int rank = 0; rank < targets.size() && todo.job != market.cooling; rank++) {
            start(
                    at,
                    job,
                    new Todo(todo.job, targets.get(rank), true, todo.own, todo.helper, todo.next),
                    open,
                    todo.own && job.pick() != null ? merit.taking(rank) : merit);
        }
    }

    private void start(Position at, Job job, Todo rest, List<Todo> open, Merit merit) {
        Set<Unused> unused = new HashSet<>(at.unused);
        View view = view(at, rest);
        double cost = job.cost().value().applyAsDouble(view);
        boolean able =
                Double.isFinite(cost) && holdAll(job.pre(), view, unused) && holdAll(job.invariants(), view, unused);
        for (Todo around : open) {
            able &= holdAll(market.jobs.get(around.job).invariants(), view(at, around), unused);
        }
        if (!able) {
            return;
        }
        rely(job.cost(), view, unused);
        if (job.kind() == TaskKind.SIMPLE) {
            end(
                    new Position(at.values, rest, unused),
                    merit.running(Math.max(0.001, cost)),
                    unused.size() < at.unused.size());
        } else if (job.kind() == TaskKind.ABSTRACT) {
            for (int i = 0; i < job.children().size(); i++) {
                offer(
                        new Position(at.values, inner(job.children().get(i), rest, rest), unused),
                        rest.own ? merit.taking(i) : merit);
            }
        } else {
            Todo next = rest;
            for (int i = job.children().size() - 1; i >= 0; i--) {
                next = inner(job.children().get(i), rest, next);
            }
            offer(new Position(at.values, next, unused), merit);
        }
    }

    private static Todo inner(Job job, Todo parent, Todo next) {
        return new Todo(job.index(), parent.target, false, parent.own, false, next);
    }

    private void end(Position at, Merit merit, boolean isExcuse) {
        Job job = market.jobs.get(at.todo.job);
        View view = view(at, at.todo);
        Set<Unused> before = new HashSet<>(at.unused);
        job.effects().forEach(change -> rely(change.rule(), view, before));
        Set<Unused> unused = new HashSet<>();
        for (Unused helper : before) {
            Set<String> left = new HashSet<>(helper.cells);
            left.removeAll(changed(job, view, false));
            unused.add(new Unused(helper.target, left));
        }
        if (at.todo.helper && (isExcuse || before.size() < at.unused.size() || borrowsTarget(job))) {
            unused.add(new Unused(borrowsTarget(job) ? at.todo.target : ANY, changed(job, view, true)));
        }
        if (unused.isEmpty() || (at.todo.next != null && unused.stream().noneMatch(helper -> helper.cells.isEmpty()))) {
            offer(new Position(after(job, view), at.todo.next, unused), merit);
        }
    }

    private static Set<String> changed(Job job, View view, boolean addedToo) {
        return Stream.concat(
                        job.effects().stream()
                                .filter(change -> addedToo || !change.adds())
                                .map(change -> view.cell(change.input())),
                        Stream.of("position").filter(unused -> job.arrives()))
                .collect(Collectors.toSet());
    }

    private boolean holdAll(List<Rule> conditions, View view, Set<Unused> unused) {
        conditions.forEach(condition -> rely(condition, view, unused));
        return conditions.stream().allMatch(condition -> condition.value().applyAsDouble(view) == 1);
    }

    private void rely(Rule rule, View view, Set<Unused> unused) {
        unused.removeIf(helper ->
                (helper.target == ANY || helper.target == view.target() || (chains && view.target() == ANY))
                        && Stream.of(rule.reads())
                                .anyMatch(name -> name.startsWith("all.")
                                        ? helper.cells.stream()
                                                .anyMatch(cell -> cell.startsWith(name.substring("all.".length())))
                                        : helper.cells.contains(view.cell(name))));
    }

    private View view(Position at, Todo todo) {
        return new View(at.values, todo.target, market.goalTarget);
    }

    private void offer(Position position, Merit merit) {
        if (position.values.entrySet().stream()
                .anyMatch(value -> Math.abs(value.getValue()) > MAX_NUMBER
                        && !value.getKey().startsWith("position"))) {
            complete = false;
        } else {
            frontier.add(new Reached(position, merit));
        }
    }
}
