package dev.ponder.plan;

import dev.ponder.program.CompiledEffect;
import java.util.ArrayDeque;
import java.util.ArrayList;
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
    private final PredictedState state;
    private final Heuristic heuristic;
    private final BestFirstSearch search;
    private final NodeTable abstractTable;
    private final Budget work;
    private final long began;
    private final long allowance;
    private final boolean wantsBest;
    /** For each abstraction that is still to be tried, the inputs that it ignores. */
    private @Nullable Deque<BitSet> abstractions;

    private @Nullable BestFirstSearch abstractSearch;
    private long abstractBegan;
    private boolean refuted;
    private boolean greedy;

    /**
     * Prepares a search that gives up after that much work.
     *
     * @param wantsBest false to ask only whether it is quickly shown that there is no plan
     */
    HelperSearch(
            Scope scope,
            PredictedState state,
            NodeTable table,
            NodeTable abstractTable,
            Budget work,
            long allowance,
            boolean wantsBest) {
        this.scope = scope;
        this.state = state;
        this.abstractTable = abstractTable;
        this.work = work;
        this.allowance = allowance;
        this.wantsBest = wantsBest;
        began = work.spent();
        state.reset();
        helperUse = new HelperUse(scope.index, scope.helpers, state);
        heuristic = new Heuristic(scope, state, work);
        search = newSearch(null, table, BestFirstSearch.MILD_GREED);
    }

    @Nullable
    SearchNode best() {
        return search.best();
    }

    /** Returns whether it is proved that there is no plan, or none better than {@link #best}. */
    boolean isProved() {
        return refuted || (search.isExhausted() && (best() != null || !search.wasCut()));
    }

    /** Returns whether it has ended. */
    boolean step() {
        long spent = work.spent() - began;
        if (isProved() || spent > allowance || (best() != null && !wantsBest)) {
            return true;
        }
        boolean stuck = search.isExhausted() || search.isFull();
        if (!greedy && best() == null && (stuck || (spent > SHORT_WORK && search.isAtRest()))) {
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
        if (running == null) {
            abstractions = abstractions != null ? abstractions : abstractions();
            if (abstractions.isEmpty()) {
                return false;
            }
            state.reset();
            abstractSearch = newSearch(abstractions.remove(), abstractTable, STRONG_GREED);
            abstractBegan = work.spent();
        } else if (running.best() != null || running.isExhausted() || work.spent() - abstractBegan > ABSTRACTION_WORK) {
            refuted = running.best() == null && running.isExhausted() && !running.wasCut();
            abstractSearch = null;
        } else {
            running.step();
        }
        return true;
    }

    private BestFirstSearch newSearch(@Nullable BitSet ignored, NodeTable table, double greed) {
        work.spend(100 + 10L * scope.conditions.size());
        StateSpace space = new StateSpace(scope, state, helperUse, ignored);
        return new BestFirstSearch(scope, state, space, helperUse, heuristic, table, work, greed);
    }

    /** The first only keeps the counters within range. Each of the others keeps one group of inputs that change together. */
    private Deque<BitSet> abstractions() {
        List<BitSet> groups = new ArrayList<>();
        for (int task = scope.tasks.nextSetBit(0); task >= 0; task = scope.tasks.nextSetBit(task + 1)) {
            BitSet joined = new BitSet();
            for (CompiledEffect effect : scope.index.tasks[task].rules().effects()) {
                joined.set(effect.input().index());
            }
            joined.and(scope.variables);
            work.spend(groups.size());
            groups.stream().filter(joined::intersects).forEach(joined::or);
            groups.removeIf(joined::intersects);
            if (!joined.isEmpty()) {
                groups.add(joined);
            }
        }
        groups.sort(Comparator.comparingInt(group -> -group.cardinality()));
        Deque<BitSet> ignored = new ArrayDeque<>();
        ignored.add(new BitSet());
        for (int i = 0; i < groups.size() && groups.size() > 1; i++) {
            groups.get(i).xor(scope.variables);
            ignored.add(groups.get(i));
        }
        return ignored;
    }
}
