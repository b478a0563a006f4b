package dev.ponder.plan;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledTask;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Anytime weighted A*, forward from the initial state. From a node it starts the next task of the agenda, or a helper
 * before it. It goes on past its first plan, with a lower heuristic weight each time that no node promises a better
 * one, until it is plain A*. A node gets its own estimate only when it comes to the front.
 *
 * <p>An optimal search uses a lower bound, and so proves its last plan best. A greedy one uses the cost of a relaxed
 * plan, and tries the helpers of that plan first.
 */
final class BestFirstSearch {
    private static final double OPTIMAL_START_WEIGHT = 1.5;
    private static final double GREEDY_START_WEIGHT = 16;
    /** How many times its weight a greedy search adds for a helper that is not in the relaxed plan. */
    private static final double DETOUR_FACTOR = 4;

    /** What the search keeps of an item that a node has had next. */
    private record ItemCache(
            Heuristic.Remainder remainder, @Nullable AgendaItem[] helpers) {}

    /** The end of the best plan so far. */
    @Nullable
    SearchNode best;

    final StateSpace space;
    private final boolean greedy;
    private final SearchScope scope;
    private final Agenda agenda;
    private final PredictedState state;

    private final HelperUse helperUse;
    private final PlanWeights weights;
    private final Heuristic heuristic;
    private final NodeTable table;
    private final Budget work;
    private final IdentityHashMap<AgendaItem, ItemCache> itemCaches = new IdentityHashMap<>();
    private Queue<SearchNode> open = new PriorityQueue<>();
    /** Nodes that still have the priority of an earlier heuristic weight. */
    private Queue<SearchNode> outdated = new PriorityQueue<>();

    private double heuristicWeight;

    private double bestWeight = Double.POSITIVE_INFINITY;
    private boolean cut;
    private @Nullable SearchNode expanding;
    private int nextHelper;
    private double freshEstimate;

    private int awaiting;

    /** The state must be the initial one. */
    BestFirstSearch(HelperSearch owner, StateSpace space, NodeTable table, boolean greedy) {
        this.space = space;
        this.table = table;
        this.greedy = greedy;
        heuristicWeight = greedy ? GREEDY_START_WEIGHT : OPTIMAL_START_WEIGHT;
        scope = owner.scope;
        helperUse = owner.helperUse;
        weights = owner.weights;
        heuristic = owner.heuristic;
        agenda = scope.agenda;
        state = scope.state;
        work = scope.work;
        work.spend(100 + 10L * scope.conditions.size());
        table.clear(space.cells.length, agenda.problem().steps != null);
        add(table.spare()
                .fill(
                        null,
                        null,
                        agenda.first(),
                        0,
                        0,
                        0,
                        agenda.problem().underway.size()));
    }

    /** Returns whether it has looked everywhere that a better plan could be. */
    boolean isExhausted() {
        return expanding == null && open.isEmpty() && outdated.isEmpty();
    }

    /** Returns whether it dropped a node only because its plan was too long. */
    boolean wasCut() {
        return cut || scope.cut;
    }

    /** Returns whether it is between two nodes, so that another search may use the state and the heuristic. */
    boolean isBetweenNodes() {
        return expanding == null;
    }

    /** Returns whether it can do no more. */
    boolean hasEnded() {
        return isExhausted() || table.isFull();
    }

    /** Takes the end of a plan as its best, if it is better. */
    void offer(@Nullable SearchNode end) {
        if (end != null && end.spent < bestWeight) {
            best = end;
            bestWeight = end.spent;
        }
    }

    void step() {
        work.spend(20);
        if (expanding != null) {
            tryHelpers(expanding);
        } else if (!outdated.isEmpty()) {
            enqueue(outdated.remove());
        } else if (open.element().priority >= bestWeight) {
            Queue<SearchNode> emptied = outdated;
            outdated = heuristicWeight == 1 ? new PriorityQueue<>() : open;
            open = emptied;
            heuristicWeight = Math.max(1, heuristicWeight / 2);
        } else if (open.element().replaced) {
            open.remove();
        } else {
            visit(open.remove());
        }
    }

    private void visit(SearchNode node) {
        AgendaItem item = requireNonNull(node.next);
        state.load(space.cells, node.cells);
        work.spend(space.cells.length / 2);
        awaiting = helperUse.awaiting();
        // After a helper for a target, little can follow but its task. It is cheaper to try that than to estimate.
        node.estimated = greedy || awaiting < 0 || node.parent == null || !node.parent.estimated;
        if (node.estimated && (agenda.takesHelpersBefore(item) || node.parent == null)) {
            freshEstimate = heuristic.estimate(cacheOf(item).remainder, space, greedy);
            node.estimate = greedy ? freshEstimate : Math.max(freshEstimate, node.estimate);
            double priority = node.spent + heuristicWeight * node.estimate;
            // A greedy search expands a node that is worse than it looked, or it would try every order of its steps.
            boolean overtaken = !greedy && !open.isEmpty() && priority > open.element().priority;
            if (priority >= bestWeight || overtaken) {
                enqueue(node);
                return;
            }
        }
        boolean guarded = true;
        for (AgendaItem around = item.guard; around != null && !item.started; around = around.guard) {
            guarded &= holdAll(around.task.rules().invariants(), around.slot);
        }
        if (guarded) {
            if (item.started || item.isPick() || holdAll(item.task.rules().needs(), item.slot)) {
                begin(node, item, node.estimate);
            }
            expanding = agenda.takesHelpersBefore(item) ? node : null;
            nextHelper = 0;
        }
    }

    /** Tries a few, so that a node with thousands of helpers does not hold up a pause. */
    private void tryHelpers(SearchNode node) {
        AgendaItem item = requireNonNull(node.next);
        @Nullable AgendaItem[] items = cacheOf(item).helpers;
        for (long until = work.spent() + 1000; nextHelper < items.length && work.spent() < until; nextHelper++) {
            GroundTask task = scope.helpers.get(nextHelper);
            double extraCost = heuristic.extraCost(nextHelper) * (greedy ? DETOUR_FACTOR : 1);
            double atLeast = node.estimated ? Math.max(node.estimate, freshEstimate + extraCost) : node.estimate;
            boolean useless = node.spent + atLeast >= bestWeight
                    || (awaiting >= 0 && item.guard == null && helperUse.wouldWaste(awaiting, task));
            work.spend(useless ? 1 : 0);
            if (!useless && holdAll(task.task.rules().needs(), task.slot) && !item.isInside(task.task)) {
                AgendaItem helper = items[nextHelper];
                if (helper == null) {
                    helper = item.newHelper(task);
                    items[nextHelper] = helper;
                }
                if (node.estimated && space.isExact() && task.task.rules().finiteCost() != null) {
                    // The estimate took a formula's cost at its least, and here it is known.
                    atLeast =
                            Math.max(atLeast, freshEstimate + extraCost + weights.now(helper) - weights.least(helper));
                }
                begin(node, helper, atLeast);
            }
        }
        expanding = nextHelper < items.length ? node : null;
    }

    /** Starts an item whose conditions hold, in a plan whose rest weighs at least that much with it. */
    private void begin(SearchNode node, AgendaItem item, double atLeast) {
        int[] held = agenda.problem().steps;
        int task = item.task.index();
        boolean simple = item.isStep();
        if (node.spent + atLeast >= bestWeight
                || !item.task.plannable()
                || (held != null && simple && (node.steps == held.length || held[node.steps] != task))) {
            return;
        }
        if (!item.started && !scope.index.fits(task, node.steps, node.size)) {
            cut = true;
            return;
        }
        boolean starts = !item.started && !item.isPick();
        boolean firstUse = starts && helperUse.rely(item.task.rules().needs(), item.slot);
        for (AgendaItem around = item.guard; around != null && starts; around = around.guard) {
            firstUse |= helperUse.rely(around.task.rules().invariants(), around.slot);
        }
        double weight = space.isExact() ? weights.now(item) : weights.least(item);
        if (item.isChoice()) {
            choose(node, item, weight, atLeast);
        } else if (item.childCount() > 0) {
            generate(node, item, item.child(0, scope.index.tasks), weight, atLeast);
        } else {
            finish(node, item, firstUse, weight, atLeast);
        }
        state.undoTo(0);
    }

    private void choose(SearchNode node, AgendaItem item, double weight, double atLeast) {
        CompiledTask[] tasks = scope.index.tasks;
        int fixed = agenda.fixedOption(item);
        List<GroundTask> usable = scope.of(item).children;
        if (fixed >= 0) {
            generate(node, item, item.child(fixed, tasks), weight, atLeast);
        } else if (item.isPick()) {
            usable.forEach(candidate -> generate(node, item, item.child(candidate.slot, tasks), weight, atLeast));
        } else {
            for (int option = 0; option < item.childCount(); option++) {
                AgendaItem child = item.child(option, tasks);
                if (agenda.problem().allows(item, option) && usable.contains(scope.find(child.task, child.slot))) {
                    generate(node, item, child, weight, atLeast);
                }
            }
        }
    }

    private void finish(SearchNode node, AgendaItem item, boolean firstUse, double weight, double atLeast) {
        AgendaItem next = null;
        for (AgendaItem ended = item; next == null && ended != null; ended = ended.parent) {
            if (!helperUse.finish(ended.task, ended.slot, ended.helped != null && !ended.started, firstUse)) {
                return;
            }
            state.finish(ended.task, ended.slot);
            work.spend(2L * ended.task.rules().effects().length);
            next = ended.next(scope.index.tasks);
        }
        generate(node, item, next, weight, atLeast);
    }

    private void generate(
            SearchNode parent, AgendaItem begun, @Nullable AgendaItem next, double weight, double atLeast) {
        int steps = parent.steps + (begun.isStep() ? 1 : 0);
        int size = parent.size + (begun.started || begun.isPick() ? 0 : 1);
        int[] held = agenda.problem().steps;
        if (next != null || (helperUse.areAllUsed() && (held == null || held.length == steps))) {
            add(table.spare().fill(parent, begun, next, parent.spent + weight, atLeast - weight, steps, size));
        }
    }

    private void add(SearchNode node) {
        space.save(node.cells);
        work.spend(20 + space.cells.length);
        if (!table.add(node)) {
            return;
        }
        if (node.next != null) {
            enqueue(node);
        } else {
            offer(node);
        }
    }

    private void enqueue(SearchNode node) {
        if (!node.replaced && node.spent + node.estimate < bestWeight) {
            node.priority = node.spent + heuristicWeight * node.estimate;
            open.add(node);
        }
    }

    private boolean holdAll(CompiledCondition[] conditions, int slot) {
        for (CompiledCondition condition : conditions) {
            work.spend(2);
            if (!space.holds(condition, slot)) {
                return false;
            }
        }
        return true;
    }

    private ItemCache cacheOf(AgendaItem item) {
        ItemCache cacheOf = itemCaches.get(item);
        if (cacheOf == null) {
            cacheOf = new ItemCache(heuristic.remainder(item), new AgendaItem[scope.helpers.size()]);
            itemCaches.put(item, cacheOf);
            work.spend(200 + scope.helpers.size());
        }
        return cacheOf;
    }
}
