package dev.ponder.plan;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the helpers for one agenda. A short search settles most. If it does not, abstractions of the problem are searched, which
 * often prove that there is no plan where the real states have no end; and then the real search goes on, greedily at first.
 */
final class HelperSearch {
    private static final int SHORT_WORK = 300_000;
    private static final int ABSTRACTION_WORK = 300_000;
    private static final int MAX_REFUTING_WORK = 3_000_000;
    private static final double STRONG_GREED = 5;

    final Scope scope;
    final HelperUse helperUse;
    final Heuristic heuristic;
    final BestFirstSearch search;
    private final Planner planner;
    private final long began;
    private final long allowance;
    private final boolean wantsBest;
    /** For each abstraction that is still to be tried, the inputs that it ignores. */
    private @Nullable Deque<BitSet> abstractions;

    private @Nullable BestFirstSearch abstractSearch;
    private long abstractBegan;
    private boolean refuted;
    private boolean greedy;

    /** Unless it wants the best plan, it asks only whether it is quickly shown that there is none. */
    HelperSearch(Planner planner, Agenda agenda, boolean wantsBest) {
        this.planner = planner;
        this.wantsBest = wantsBest;
        planner.state.reset();
        scope = new Scope(agenda, planner.reachability, planner.state, planner.work);
        began = planner.work.spent();
        allowance = (Planner.MAX_WORK - planner.work()) / 2;
        helperUse = new HelperUse(scope.index, scope.helpers, scope.state);
        heuristic = new Heuristic(scope);
        search = new BestFirstSearch(
                this, new StateSpace(scope, helperUse, null), planner.table, BestFirstSearch.MILD_GREED);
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
        boolean stuck = search.isExhausted() || planner.table.isFull();
        if (!greedy && search.best == null && (stuck || (spent > SHORT_WORK && search.isAtRest()))) {
            if (spent > MAX_REFUTING_WORK || !refute()) {
                greedy = true;
                search.setGreed(STRONG_GREED);
                return !wantsBest;
            }
            return false;
        }
        if (!stuck) {
            search.step();
        }
        return stuck;
    }

    /** Returns false when no abstraction is left. */
    private boolean refute() {
        BestFirstSearch running = abstractSearch;
        abstractions = abstractions != null ? abstractions : abstractions();
        if (running == null && abstractions.isEmpty()) {
            return false;
        } else if (running == null) {
            scope.state.reset();
            StateSpace space = new StateSpace(scope, helperUse, abstractions.remove());
            abstractSearch = new BestFirstSearch(this, space, planner.abstractTable, STRONG_GREED);
            abstractBegan = scope.work.spent();
        } else if (running.best != null
                || running.isExhausted()
                || scope.work.spent() - abstractBegan > ABSTRACTION_WORK) {
            refuted = running.best == null && running.isExhausted() && !running.wasCut();
            abstractSearch = null;
        } else {
            running.step();
        }
        return true;
    }

    /** The first only keeps the counters within range. Each of the others keeps one group of inputs that change together. */
    private Deque<BitSet> abstractions() {
        List<BitSet> groups = new ArrayList<>();
        for (int task : scope.tasks.stream().toArray()) {
            BitSet joined = new BitSet();
            Arrays.stream(scope.index.tasks[task].rules().effects())
                    .forEach(effect -> joined.set(effect.input().index()));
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
