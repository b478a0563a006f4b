package dev.ponder.former.plan;

import dev.ponder.former.score.Ranking;
import java.util.Comparator;

/**
 * What decides between partial plans that can come to the same cost and steps. One that keeps its helpers in one piece goes
 * first. Then the one that has placed most helpers, so that the search dives for a plan. Then the one whose helpers come latest: a
 * helper belongs just before the task that needs it, where its failure lets an abstract task take another option.
 *
 * @param idle how many of its helpers have no steps
 * @param splits how many of its helpers break into another, before a step that asks for nothing
 * @param helped what its helpers cost
 * @param gaps how many places for helpers it has passed on its way back
 * @param early the sum, over its helpers, of the gaps that come after each
 */
record Tidiness(int idle, int splits, double helped, int gaps, int early) implements Comparable<Tidiness> {
    static final Tidiness START = new Tidiness(0, 0, 0, 0, 0);
    private static final Comparator<Tidiness> ORDER = Comparator.comparingInt(Tidiness::idle)
            .thenComparingInt(Tidiness::splits)
            .thenComparingDouble(tidiness -> -Ranking.rounded(tidiness.helped))
            .thenComparingInt(Tidiness::early);

    Tidiness pastGap() {
        return new Tidiness(idle, splits, helped, gaps + 1, early);
    }

    Tidiness with(Operator helper, Agenda.Slot next) {
        boolean splitting = !next.isOwn()
                && next.operator().pre().isEmpty()
                && next.operator().during().isEmpty();
        return new Tidiness(
                idle + (helper.leastSteps == 0 ? 1 : 0),
                splits + (splitting ? 1 : 0),
                helped + helper.leastCost,
                gaps,
                early + gaps);
    }

    @Override
    public int compareTo(Tidiness other) {
        return ORDER.compare(this, other);
    }
}
