package dev.ponder.plan;

import dev.ponder.program.CompiledEffect;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The GOAP search: finds the helpers for one decomposition. A short optimal search solves most. After that it
 * alternates with greedy searches: first of abstractions, which often prove that there is no plan where the real states
 * have no end, and then of the real problem.
 */
final class HelperSearch {
    private static final int SHORT_WORK = 300_000;
    private static final int ABSTRACTION_WORK = 600_000;
    private static final int MAX_REFUTING_WORK = 6_000_000;

    final SearchScope scope;
    final HelperUse helperUse;
    final PlanWeights weights;
    final Heuristic heuristic;
    final BestFirstSearch search;
    private final Planner planner;
    private final long began;
    private final long allowance;
    private final boolean wantsBest;
    /** For each abstraction that is still to be tried, the inputs that it ignores. */
    private @Nullable Deque<BitSet> abstractions;

    private @Nullable BestFirstSearch greedy;
    private long greedyBegan;
    private long optimalWork;
    private boolean greedyEnded;
    private boolean refuted;

    /** Unless it wants the best plan, it asks only whether it is quickly shown that there is none. */
    HelperSearch(Planner planner, Agenda agenda, boolean wantsBest) {
        this.planner = planner;
        this.wantsBest = wantsBest;
        planner.state.reset();
        scope = new SearchScope(agenda, planner.reachability, planner.initial, planner.state, planner.work);
        began = planner.work.spent();
        allowance = (Planner.MAX_WORK - planner.work()) / 2;
        helperUse = new HelperUse(scope.index, scope.helpers, scope.state);
        weights = new PlanWeights(scope);
        heuristic = new Heuristic(scope, weights);
        search = new BestFirstSearch(this, new StateSpace(scope, helperUse, null), planner.table, false);
    }

    /** Returns whether it is proved that there is no plan, or none better than the search's best. */
    boolean isProved() {
        return refuted || (search.isExhausted() && (search.best != null || !search.wasCut()));
    }

    /** Returns whether it has ended. */
    boolean step() {
        long spent = scope.work.spent() - began;
        if (isProved() || spent > allowance || (search.best != null && !wantsBest)) {
            return true;
        }
        boolean optimalsTurn = !search.isBetweenNodes()
                || (2 * optimalWork <= spent + SHORT_WORK && (greedy == null || greedy.isBetweenNodes()));
        if (!search.hasEnded() && (optimalsTurn || greedyEnded)) {
            search.step();
            optimalWork += scope.work.spent() - began - spent;
        } else if (!greedyEnded) {
            stepGreedy(spent);
        }
        return greedyEnded && (!wantsBest || search.hasEnded());
    }

    private void stepGreedy(long spent) {
        BestFirstSearch running = greedy;
        if (running == null) {
            abstractions = abstractions != null ? abstractions : abstractions();
            BitSet ignored = spent > MAX_REFUTING_WORK || search.best != null ? null : abstractions.poll();
            greedyEnded = ignored == null && !wantsBest;
            scope.state.reset();
            greedy = new BestFirstSearch(this, new StateSpace(scope, helperUse, ignored), planner.greedyTable, true);
            greedyBegan = spent;
        } else if (running.hasEnded()
                || (!running.space.isExact() && (running.best != null || spent - greedyBegan > ABSTRACTION_WORK))) {
            refuted = running.best == null && running.isExhausted() && !running.wasCut();
            greedyEnded = running.space.isExact();
            greedy = null;
        } else if (running.space.isExact()) {
            running.offer(search.best);
            running.step();
            search.offer(running.best);
        } else {
            running.step();
        }
    }

    /** The first only keeps the counters within range. Each of the others keeps one group of inputs that change together. */
    private Deque<BitSet> abstractions() {
        List<BitSet> groups = new ArrayList<>();
        for (GroundTask task : scope.tasks) {
            BitSet joined = new BitSet();
            for (CompiledEffect effect : task.task.rules().effects()) {
                joined.set(effect.input().index());
                Arrays.stream(effect.value().reads()).forEach(input -> joined.set(input.index()));
            }
            joined.and(scope.variables);
            scope.work.spend(groups.size());
            groups.stream().filter(joined::intersects).forEach(joined::or);
            groups.removeIf(group -> group.isEmpty() || group.intersects(joined));
            groups.add(joined);
        }
        groups.removeIf(group -> group.isEmpty() || group.equals(scope.variables));
        groups.sort(Comparator.comparingInt(group -> -group.cardinality()));
        groups.forEach(group -> group.xor(scope.variables));
        groups.add(0, new BitSet());
        return new ArrayDeque<>(groups);
    }
}
