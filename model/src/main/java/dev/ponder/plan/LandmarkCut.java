package dev.ponder.plan;

import java.util.Arrays;

/**
 * The landmark-cut heuristic, on conditions and the helpers that achieve them when nothing is ever undone. It finds a set of
 * helpers of which every plan needs one, charges the cheapest, takes that much off them all, and repeats.
 */
final class LandmarkCut {
    /** Stopping early still gives a bound, and keeps one estimate from taking a frame. */
    private static final int MAX_WORK = 20_000;

    private final int[][] needs;
    private final int[][] achieves;
    private final int[][] users;
    private final int[][] achievers;
    /** The cost of the costliest chain of helpers that a condition takes. */
    private final double[] distance;
    /** For each helper, its need with the greatest distance, or -1 if it has none. */
    private final int[] costliestNeed;

    /** For each condition that is not met, the helper that ends its cheapest chain. */
    private final int[] supporter;

    private final int[] queue;
    private final boolean[] queued;
    private final int[] zone;
    private final int[] inCut;
    private final IntStack unexplored = new IntStack();
    private final IntStack cut = new IntStack();
    private int head;
    private int waiting;
    private int round;
    private int work;

    /** Takes, for each helper, the numbers of the conditions that it needs and of those that it achieves. */
    LandmarkCut(int conditions, int[][] needs, int[][] achieves) {
        this.needs = needs;
        this.achieves = achieves;
        users = TaskIndex.invert(needs, conditions);
        achievers = TaskIndex.invert(achieves, conditions);
        distance = new double[conditions];
        supporter = new int[conditions];
        queue = new int[conditions];
        queued = new boolean[conditions];
        zone = new int[conditions];
        costliestNeed = new int[needs.length];
        inCut = new int[needs.length];
    }

    void setMet(int condition, boolean met) {
        distance[condition] = met ? 0 : Double.POSITIVE_INFINITY;
    }

    /**
     * Returns the least that helpers must cost for those conditions to be met, or infinity. Every condition must first be
     * {@linkplain #setMet set}.
     *
     * @param costs of each helper; what has been charged is taken off
     * @param guess true to return the cost of one relaxed plan, which is quicker to find but may be too high
     */
    double bound(int[] wanted, double[] costs, boolean guess, Budget budget) {
        work = 0;
        for (int helper = 0; helper < needs.length; helper++) {
            relax(helper, costs);
        }
        double total = 0;
        while (true) {
            propagate(costs);
            int goal = costliestOf(wanted);
            double left = goal < 0 ? 0 : distance[goal];
            if (left == 0 || left == Double.POSITIVE_INFINITY || guess || work > MAX_WORK) {
                budget.spend(work);
                if (!guess && left > 0) {
                    Arrays.fill(costs, 0);
                }
                return guess && left < Double.POSITIVE_INFINITY ? relaxedPlan(wanted, costs) : total + left;
            }
            total += charge(goal, costs);
        }
    }

    private double relaxedPlan(int[] wanted, double[] costs) {
        double total = 0;
        Arrays.stream(wanted).forEach(unexplored::push);
        while (!unexplored.isEmpty()) {
            int condition = unexplored.pop();
            if (distance[condition] > 0) {
                distance[condition] = 0;
                total += costs[supporter[condition]];
                costs[supporter[condition]] = 0;
                Arrays.stream(needs[supporter[condition]]).forEach(unexplored::push);
            }
        }
        return total;
    }

    /** The zone is what leads to the goal at no cost, and the cut is the helpers that lead into the zone. */
    private double charge(int goal, double[] costs) {
        round++;
        cut.clear();
        zone[goal] = round;
        unexplored.push(goal);
        while (!unexplored.isEmpty()) {
            for (int helper : achievers[unexplored.pop()]) {
                work++;
                int need = costliestNeed[helper];
                if (need >= 0 && distance[need] == Double.POSITIVE_INFINITY) {
                    continue;
                }
                if (costs[helper] > 0 && inCut[helper] != round) {
                    inCut[helper] = round;
                    cut.push(helper);
                } else if (costs[helper] == 0 && zone[need] != round) {
                    zone[need] = round;
                    unexplored.push(need);
                }
            }
        }
        double least = Double.POSITIVE_INFINITY;
        while (!cut.isEmpty()) {
            int helper = cut.pop();
            if (costliestNeed[helper] < 0 || zone[costliestNeed[helper]] != round) {
                least = Math.min(least, costs[helper]);
                unexplored.push(helper);
            }
        }
        while (!unexplored.isEmpty()) {
            int helper = unexplored.pop();
            costs[helper] -= least;
            relax(helper, costs);
        }
        return least;
    }

    private void propagate(double[] costs) {
        while (waiting > 0) {
            waiting--;
            int condition = queue[head];
            head = head + 1 == queue.length ? 0 : head + 1;
            queued[condition] = false;
            work += users[condition].length;
            for (int helper : users[condition]) {
                if (costliestNeed[helper] == condition) {
                    relax(helper, costs);
                }
            }
        }
    }

    private void relax(int helper, double[] costs) {
        int need = costliestOf(needs[helper]);
        costliestNeed[helper] = need;
        double reached = (need < 0 ? 0 : distance[need]) + costs[helper];
        work += achieves[helper].length + 1;
        for (int condition : achieves[helper]) {
            if (reached < distance[condition]) {
                distance[condition] = reached;
                supporter[condition] = helper;
                if (!queued[condition]) {
                    queued[condition] = true;
                    queue[(head + waiting++) % queue.length] = condition;
                }
            }
        }
    }

    private int costliestOf(int[] conditions) {
        work += conditions.length;
        int found = -1;
        for (int condition : conditions) {
            found = found < 0 || distance[condition] > distance[found] ? condition : found;
        }
        return found;
    }
}
