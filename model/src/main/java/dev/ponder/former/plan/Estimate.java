package dev.ponder.former.plan;

import dev.ponder.former.score.Ranking;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A cost and a number of steps: what a plan has so far, or the least that it can come to. */
record Estimate(double cost, double steps) implements Comparable<Estimate> {
    static final Estimate NOTHING = new Estimate(0, 0);

    /** Returns the least that the rest of a plan can come to, or null if some need can never be met. It is never too high. */
    static @Nullable Estimate ofRest(Agenda agenda, Needs needs, Scope scope, Present present) {
        double cost = agenda.leastCost;
        double steps = agenda.leastSteps;
        BitSet paidFor = new BitSet();
        for (Need need : needs.all()) {
            Quantity quantity = need.quantity();
            if (quantity.readsAny(agenda.touched) || quantity.readsAny(paidFor) || present.meets(need)) {
                continue;
            }
            Scope.Price price = null;
            for (int input : quantity.inputs) {
                Scope.Price other = scope.price(input);
                price = price == null ? other : other == null ? price : price.orLess(other);
                paidFor.set(input);
            }
            if (price == null) {
                return null;
            }
            double times = quantity.plain && need.allowed() instanceof Interval wanted
                    ? strides(wanted, present.read(quantity), price.stride())
                    : 1;
            if (times == Double.POSITIVE_INFINITY) {
                return null;
            }
            cost += times * price.cost();
            steps += times * price.steps();
        }
        return new Estimate(cost, steps);
    }

    private static double strides(Interval wanted, double now, double stride) {
        double times = Math.ceil(Math.max(wanted.lowest() - now, now - wanted.highest()) / stride - 1e-6);
        return times > 1 ? times : 1;
    }

    Estimate plus(Estimate other) {
        return new Estimate(cost + other.cost, steps + other.steps);
    }

    @Override
    public int compareTo(Estimate other) {
        int byCost = Double.compare(Ranking.rounded(cost), Ranking.rounded(other.cost));
        return byCost != 0 ? byCost : Double.compare(Ranking.rounded(steps), Ranking.rounded(other.steps));
    }
}
