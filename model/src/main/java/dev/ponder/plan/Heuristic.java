package dev.ponder.plan;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledTask;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The search's heuristic, a lower bound on the weight of the rest of a plan: what is left of the agenda, the helpers
 * that the counters need, and the landmark cut on what that leaves of each helper's weight. It is never too high.
 */
final class Heuristic {
    /** What is sure to happen from one item on. */
    final class Remainder implements Agenda.Visitor {
        private double weight;
        private final BitSet needed = new BitSet();
        /** The conditions needed before any is achieved. */
        private final BitSet neededFirst = new BitSet();

        private final BitSet achieved = new BitSet();
        /** The conditions that may be achieved before the last need. */
        private final BitSet achievedInTime = new BitSet();

        private final double[] gained;
        /** What the counters and the helpers must come to, by the first and by the last task that asks anything of a counter. */
        private double @Nullable [] firstDemands;

        private double @Nullable [] lastDemands;
        private int[] wanted = {};

        private Remainder(AgendaItem from, @Nullable AgendaItem last, int counters) {
            gained = new double[counters];
            scope.agenda.walk(from, last, this);
        }

        @Override
        public void start(AgendaItem item) {
            weight += item.task.plannable() ? scope.weightOf(item) : Double.POSITIVE_INFINITY;
            CompiledCondition[] needs = scope.index.needs[item.task.index()];
            work.spend(8 + (long) needs.length * (4 + gained.length));
            if (item.started || needs.length == 0) {
                return;
            }
            for (CompiledCondition condition : needs) {
                needed.set(scope.number(condition));
            }
            if (achieved.isEmpty()) {
                neededFirst.or(needed);
            }
            achievedInTime.or(achieved);
            double[] demands = new double[gained.length];
            boolean any = false;
            for (int i = 0; i < demands.length; i++) {
                Counter counter = counterBound.counters.get(i);
                double demand = counter.demand(needs);
                any |= demand > Double.NEGATIVE_INFINITY;
                demands[i] = Math.max(demand, counter.floor) - gained[i];
            }
            lastDemands = any && firstDemands != null ? demands : lastDemands;
            firstDemands = any && firstDemands == null ? demands : firstDemands;
        }

        @Override
        public void choose(CompiledTask task) {
            weight += scope.leastWeight(task);
            achieved.or(achievedInside(task));
            for (int i = 0; i < gained.length; i++) {
                gained[i] += counterBound.counters.get(i).gainInside(task);
            }
        }

        @Override
        public void end(CompiledTask task) {
            achieved.or(scope.achieved[task.index()]);
            for (int i = 0; i < gained.length; i++) {
                gained[i] += counterBound.counters.get(i).gain(task);
            }
        }
    }

    private final SearchScope scope;
    private final Budget work;
    private final double[] weights;
    private final double[] uncounted;
    private final CounterBound counterBound;
    private final LandmarkCut landmarkCut;
    private final Map<Integer, BitSet> achievedInside = new HashMap<>();

    /** The state must be the initial one. */
    Heuristic(SearchScope scope) {
        this.scope = scope;
        work = scope.work;
        int helpers = scope.helpers.length;
        weights = new double[helpers];
        uncounted = new double[helpers];
        int[][] needs = new int[helpers][];
        int[][] achieves = new int[helpers][];
        for (int i = 0; i < helpers; i++) {
            AgendaItem helper = scope.agenda.first().newHelper(scope.helpers[i]);
            Remainder remainder = new Remainder(helper, helper, 0);
            weights[i] = remainder.weight;
            needs[i] = remainder.neededFirst.stream().toArray();
            achieves[i] = remainder.achieved.stream().toArray();
        }
        landmarkCut = new LandmarkCut(scope.conditions.size(), needs, achieves);
        counterBound = new CounterBound(scope, weights);
    }

    Remainder remainder(AgendaItem item) {
        Remainder remainder = new Remainder(item, null, counterBound.counters.size());
        remainder.needed.andNot(remainder.achievedInTime);
        remainder.wanted = remainder.needed.stream().toArray();
        return remainder;
    }

    /**
     * Returns the bound in the present state or, with {@code guess}, an estimate that may be too high. Infinity means
     * that no plan goes on from here.
     */
    double estimate(Remainder remainder, StateSpace space, boolean guess) {
        System.arraycopy(weights, 0, uncounted, 0, weights.length);
        double counted = space.isExact() ? count(remainder.lastDemands, count(remainder.firstDemands, 0)) : 0;
        if (counted == Double.POSITIVE_INFINITY) {
            return counted;
        }
        for (int i = 0; i < scope.conditions.size(); i++) {
            landmarkCut.setMet(i, remainder.achievedInTime.get(i) || space.holds(scope.conditions.get(i)));
        }
        work.spend(2L * scope.conditions.size());
        double bound = counted + landmarkCut.bound(remainder.wanted, uncounted, guess, work);
        // Weights are whole numbers, but a bound on them carries rounding errors.
        return remainder.weight + Math.max(0, Math.ceil(bound * (1 - 1e-9) - 1e-3));
    }

    /** Returns how much more than the last estimate a plan must weigh if it adds that helper here. */
    double extraCost(int helper) {
        return Math.max(0, Math.floor(uncounted[helper] * (1 - 1e-9)) - 1);
    }

    private double count(double @Nullable [] demands, double best) {
        double bound = demands == null ? 0 : counterBound.bound(demands, scope.state, work);
        if (bound > best) {
            counterBound.uncounted(uncounted, work);
        }
        return Math.max(bound, best);
    }

    private BitSet achievedInside(CompiledTask task) {
        BitSet known = achievedInside.get(task.index());
        if (known == null) {
            known = new BitSet();
            for (int child : task.body().children()) {
                if (scope.whole.get(child)) {
                    known.or(scope.achieved[child]);
                    known.or(achievedInside(scope.index.tasks[child]));
                }
            }
            achievedInside.put(task.index(), known);
        }
        return known;
    }
}
