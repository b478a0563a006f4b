package dev.ponder.plan;

import dev.ponder.score.Ranking;
import java.util.Comparator;

/**
 * What decides between partial plans that can come to the same cost and steps. The one that has placed most helpers goes first,
 * so that the search dives for a plan. Then the one whose helpers come latest: a helper belongs just before the task that needs it,
 * where its failure lets an abstract task take another option.
 *
 * @param idle how many of its helpers have no steps
 * @param helped what its helpers cost
 * @param gaps how many places for helpers it has passed on its way back
 * @param early the sum, over its helpers, of the gaps that come after each
 */
record Tidiness(int idle, double helped, int gaps, int early) implements Comparable<Tidiness> {
    static final Tidiness START = new Tidiness(0, 0, 0, 0);
    private static final Comparator<Tidiness> ORDER = Comparator.comparingInt(Tidiness::idle)
            .thenComparingDouble(tidiness -> -Ranking.rounded(tidiness.helped))
            .thenComparingInt(Tidiness::early);

    Tidiness pastGap() {
        return new Tidiness(idle, helped, gaps + 1, early);
    }

    Tidiness with(Operator helper) {
        return new Tidiness(idle + (helper.leastSteps == 0 ? 1 : 0), helped + helper.leastCost, gaps, early + gaps);
    }

    @Override
    public int compareTo(Tidiness other) {
        return ORDER.compare(this, other);
    }
}
