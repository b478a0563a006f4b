package dev.ponder.runtime;

import dev.ponder.former.score.Facts;
import dev.ponder.former.score.Goal;
import dev.ponder.former.score.Ranking;
import dev.ponder.former.score.Scene;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The {@code ok} rows of an agent's ranking, best first, for when the winner alone will not do. Its room is reused. */
final class Bids {
    /** One row, until the next gathering. */
    static final class Bid {
        Goal goal;

        @Nullable
        Facts target;

        double score;
        private final int order;

        private Bid(Goal goal, int order) {
            this.goal = goal;
            this.order = order;
        }
    }

    private static final Comparator<Bid> BEST_FIRST = Comparator.comparingLong(
                    (Bid bid) -> -(long) bid.goal.appeal().priority())
            .thenComparingDouble(bid -> -Ranking.rounded(bid.score))
            .thenComparingInt(bid -> bid.order);

    private final List<Goal> goals;
    private final Scene scene;
    private final List<Bid> room = new ArrayList<>();
    private final Queue<Bid> waiting = new PriorityQueue<>(BEST_FIRST);

    Bids(List<Goal> goals, Scene scene) {
        this.goals = goals;
        this.scene = scene;
    }

    void gather() {
        waiting.clear();
        List<Facts> targets = scene.targets();
        for (int i = 0; i < goals.size(); i++) {
            Goal goal = goals.get(i);
            if (!goal.isTargeted()) {
                add(goal, null);
            }
            for (int j = 0; goal.isTargeted() && j < targets.size(); j++) {
                if (goal.takes(targets.get(j))) {
                    add(goal, targets.get(j));
                }
            }
        }
    }

    @Nullable
    Bid next() {
        return waiting.poll();
    }

    private void add(Goal goal, @Nullable Facts target) {
        double score = goal.bid(scene, target);
        if (Double.isNaN(score)) {
            return;
        }
        if (waiting.size() == room.size()) {
            room.add(new Bid(goal, room.size()));
        }
        Bid bid = room.get(waiting.size());
        bid.goal = goal;
        bid.target = target;
        bid.score = score;
        waiting.add(bid);
    }
}
