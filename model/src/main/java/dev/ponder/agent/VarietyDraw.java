package dev.ponder.agent;

import dev.ponder.score.Candidate;
import dev.ponder.score.CandidateQueue;
import dev.ponder.score.RankOrder;
import dev.ponder.score.ScoringContext;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws, by score, among the best row that has a plan and those close behind it. A row whose score is only a bound is drawn by that,
 * and then kept in proportion to its real score. That gives the same odds, and asks the game about few rows.
 */
final class VarietyDraw {
    final List<Candidate> rows = new ArrayList<>();

    /** Takes from the ranking the rows that may be close to the best. */
    void fill(Candidate best, CandidateQueue ranking, double variety) {
        rows.clear();
        for (Candidate next = ranking.pollUnresolved();
                next != null && isClose(next, best, variety);
                next = ranking.pollUnresolved()) {
            rows.add(next);
        }
    }

    /** Returns the row that is drawn, which it then forgets, or null for the best. */
    @Nullable
    Candidate draw(Candidate best, ScoringContext context, RandomSource random) {
        while (true) {
            double total = best.score();
            int pick = -1;
            for (int i = 0; i < rows.size(); i++) {
                total += rows.get(i).score();
                pick = random.nextDouble() * total < rows.get(i).score() ? i : pick;
            }
            if (pick < 0 || rows.get(pick).isExact()) {
                return pick < 0 ? null : rows.remove(pick);
            }
            Candidate row = rows.get(pick);
            double bound = row.score();
            if (!row.resolve(context) || !isClose(row, best, context.profile().variety())) {
                rows.remove(pick);
            } else if (random.nextDouble() * bound < row.score()) {
                return rows.remove(pick);
            }
        }
    }

    private static boolean isClose(Candidate row, Candidate best, double variety) {
        return RankOrder.isWithinVariety(row.goal(), row.score(), best.goal(), best.score(), variety);
    }
}
