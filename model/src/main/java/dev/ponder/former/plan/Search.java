package dev.ponder.former.plan;

import dev.ponder.former.score.Ranking;
import dev.ponder.program.TaskKind;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** One best-first search, from the end of the goal back to the present, for the cheapest plan that keeps some choices of option. */
final class Search {
    static final int MOST_STEPS = 64;
    static final int MOST_NODES = 20_000;
    /** Tasks with no steps cost nothing, so a plan's length needs a bound of its own. */
    static final int MOST_TASKS = 1000;

    private static final int LONGEST_TRAIL = 2 * MOST_TASKS;

    /**
     * How a search ended.
     *
     * @param trail the plan, if one was found
     * @param gaveUp whether a limit stopped it from looking everywhere
     */
    record Outcome(@Nullable Trail trail, boolean gaveUp) {
        Result failure() {
            return gaveUp ? Result.LIMIT : Result.NO_PLAN;
        }
    }

    /** A plan's later part, and what the earlier part must bring about. */
    private record Node(
            Agenda agenda,
            Needs needs,
            @Nullable Trail trail,
            Estimate spent,
            Estimate whole,
            Tidiness tidiness,
            int serial) {}

    private static final Comparator<Node> BEST_FIRST =
            Comparator.comparing(Node::whole).thenComparing(Node::tidiness).thenComparingInt(node -> -node.serial());

    private final Question question;
    private final Map<Agenda, Integer> choices;
    private final Queue<Node> open = new PriorityQueue<>(BEST_FIRST);
    private final Map<Agenda, Visited> visited = new HashMap<>();
    private final Map<List<Object>, Node> queued = new HashMap<>();
    private boolean gaveUp;
    private int serial;

    private Search(Question question, Map<Agenda, Integer> choices) {
        this.question = question;
        this.choices = choices;
    }

    static Outcome run(Question question, Map<Agenda, Integer> choices, int mostNodes) {
        Search search = new Search(question, choices);
        search.offer(
                new Node(question.agenda, Needs.NONE, null, Estimate.NOTHING, Estimate.NOTHING, Tidiness.START, 0),
                question.agenda,
                -1,
                Tidiness.START);
        int expanded = 0;
        for (Node node = search.open.poll(); node != null; node = search.open.poll()) {
            if (node.agenda().kind == Agenda.Kind.PRESENT) {
                return new Outcome(node.trail(), false);
            }
            if (search.visited
                    .computeIfAbsent(node.agenda(), unused -> new Visited(question.scope))
                    .add(node.needs(), node.spent())) {
                if (++expanded > mostNodes) {
                    return new Outcome(null, true);
                }
                search.expand(node);
            }
        }
        return new Outcome(null, search.gaveUp);
    }

    /** Offers the likeliest way on last, as the newest of equals is taken first. */
    private void expand(Node node) {
        Agenda agenda = node.agenda();
        if (agenda.kind == Agenda.Kind.TASK) {
            List<Integer> options = question.options(agenda);
            for (int i = options.size() - 1; i >= 0; i--) {
                offer(node, agenda, options.get(i), node.tidiness());
            }
            return;
        }
        offer(node, agenda.rest(), -1, node.tidiness().pastGap());
        for (int i = question.scope.helpers.size() - 1; i >= 0; i--) {
            Operator helper = question.scope.helpers.get(i);
            if (isWorthTrying(helper, node)) {
                offer(node, agenda.helpedBy(helper), -1, node.tidiness().with(helper, agenda.slot));
            }
        }
    }

    /** A helper is added for its own post and effects alone, though what the tasks inside it do is predicted too. */
    private boolean isWorthTrying(Operator helper, Node node) {
        boolean relevant = false;
        for (Need need : node.needs().all()) {
            relevant |= need.quantity().readsAny(helper.changed) && Reach.mayBringAbout(helper, need);
            relevant |= question.mayServeWaived(helper) && need.quantity().readsAny(helper.touched);
        }
        return relevant
                && question.mayHelp(helper)
                && question.reach().canUse(helper)
                && !node.agenda().slot.isInside(helper);
    }

    /** Works back from a node until there is something to choose, and queues what is left. The option is for the first task; -1 is none. */
    private void offer(Node from, Agenda start, int option, Tidiness tidiness) {
        Agenda agenda = start;
        Needs needs = from.needs();
        Trail trail = from.trail();
        Estimate spent = from.spent();
        for (int chosen = option; needs != null; chosen = -1) {
            if (agenda.kind == Agenda.Kind.START) {
                needs = atStart(needs, agenda.checks);
                trail = Trail.of(agenda, 0, trail);
                agenda = agenda.rest();
            } else if (agenda.kind == Agenda.Kind.TASK
                    && (chosen >= 0
                            || choices.containsKey(agenda)
                            || agenda.slot.operator().kind() != TaskKind.ABSTRACT)) {
                Operator operator = agenda.slot.operator();
                int taken = chosen >= 0 ? chosen : choices.getOrDefault(agenda, 0);
                needs = operator.broken
                        ? null
                        : needs.before(
                                operator,
                                question.present,
                                need -> question.reach().narrowed(need));
                spent = operator.kind() == TaskKind.SIMPLE ? spent.plus(new Estimate(operator.leastCost, 1)) : spent;
                trail = Trail.of(agenda, taken, trail);
                agenda = agenda.opened(taken, question.operators);
            } else {

                queue(new Node(agenda, needs, trail, spent, spent, tidiness, ++serial));
                return;
            }
        }
    }

    private @Nullable Needs atStart(Needs later, List<Check> checks) {
        Needs needs = later;
        for (int i = 0; i < checks.size() && needs != null; i++) {
            Check check = checks.get(i);
            Need need = Need.of(check);
            if (!question.waived.test(check)) {
                needs = question.present.meets(need) || question.reach().canMeet(check) ? needs.and(need) : null;
            }
        }
        return needs;
    }

    private void queue(Node node) {
        boolean done = node.agenda().kind == Agenda.Kind.PRESENT;
        Estimate rest = done && !node.needs().holdIn(question.present)
                ? null
                : Estimate.ofRest(node.agenda(), node.needs(), question.scope, question.present);
        if (rest == null) {
            return;
        }
        Estimate whole = node.spent().plus(rest);
        if (Ranking.rounded(whole.steps()) > MOST_STEPS
                || (node.trail() != null && node.trail().length() > LONGEST_TRAIL)) {
            gaveUp = true;
            return;
        }
        List<Object> key = List.of(node.agenda(), node.needs());
        Node earlier = queued.get(key);
        if (earlier == null
                || Comparator.comparing(Node::spent)
                                .thenComparing(Node::tidiness)
                                .compare(node, earlier)
                        < 0) {
            queued.put(key, node);
            open.add(new Node(
                    node.agenda(), node.needs(), node.trail(), node.spent(), whole, node.tidiness(), node.serial()));
        }
    }
}
