package dev.ponder.plan;

import java.util.BitSet;
import java.util.IdentityHashMap;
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
            weight += item.task.plannable() ? planWeights.least(item) : Double.POSITIVE_INFINITY;
            GroundCondition[] needs = scope.of(item).needs;
            work.spend(8 + (long) needs.length * (4 + gained.length));
            if (item.started || needs.length == 0) {
                return;
            }
            for (GroundCondition condition : needs) {
                needed.set(condition.number);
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
        public void choose(AgendaItem item) {
            GroundTask task = scope.of(item);
            weight += planWeights.leastInside(task);
            achieved.or(achievedInside(task));
            for (int i = 0; i < gained.length; i++) {
                gained[i] += counterBound.counters.get(i).gainInside(task);
            }
        }

        @Override
        public void end(AgendaItem item) {
            GroundTask task = scope.of(item);
            achieved.or(task.achieved);
            for (int i = 0; i < gained.length; i++) {
                gained[i] += counterBound.counters.get(i).gain(task);
            }
        }
    }

    private final SearchScope scope;
    private final PlanWeights planWeights;
    private final Budget work;
    private final double[] weights;
    private final double[] uncounted;
    private final CounterBound counterBound;
    private final LandmarkCut landmarkCut;
    private final IdentityHashMap<GroundTask, BitSet> achievedInside = new IdentityHashMap<>();

    /** The state must be the initial one. */
    Heuristic(SearchScope scope, PlanWeights planWeights) {
        this.scope = scope;
        this.planWeights = planWeights;
        work = scope.work;
        int helpers = scope.helpers.size();
        weights = new double[helpers];
        uncounted = new double[helpers];
        int[][] needs = new int[helpers][];
        int[][] achieves = new int[helpers][];
        for (int i = 0; i < helpers; i++) {
            AgendaItem helper = scope.agenda.first().newHelper(scope.helpers.get(i));
            Remainder remainder = new Remainder(helper, helper, 0);
            weights[i] = remainder.weight;
            remainder.neededFirst.andNot(scope.finiteCosts);
            needs[i] = numbers(remainder.neededFirst);
            achieves[i] = numbers(remainder.achieved);
        }
        landmarkCut = new LandmarkCut(scope.conditions.size(), needs, achieves);
        counterBound = new CounterBound(scope, weights);
    }

    Remainder remainder(AgendaItem item) {
        Remainder remainder = new Remainder(item, null, counterBound.counters.size());
        remainder.needed.andNot(remainder.achievedInTime);
        remainder.wanted = numbers(remainder.needed);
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
            GroundCondition condition = scope.conditions.get(i);
            landmarkCut.setMet(
                    i,
                    remainder.achievedInTime.get(i)
                            || scope.finiteCosts.get(i)
                            || space.holds(condition.condition, condition.slot));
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

    private BitSet achievedInside(GroundTask task) {
        BitSet known = achievedInside.get(task);
        if (known == null) {
            known = new BitSet();
            for (GroundTask child : task.children) {
                known.or(child.achieved);
                known.or(achievedInside(child));
            }
            achievedInside.put(task, known);
        }
        return known;
    }

    /** A stream would take as long as a small search does. */
    private static int[] numbers(BitSet set) {
        int[] numbers = new int[set.cardinality()];
        for (int i = 0, at = set.nextSetBit(0); at >= 0; at = set.nextSetBit(at + 1)) {
            numbers[i++] = at;
        }
        return numbers;
    }
}
