package dev.ponder.editor.analysis.why;

import dev.ponder.former.score.Facts;
import dev.ponder.former.score.Goal;
import dev.ponder.former.score.Ranking;
import dev.ponder.former.score.Row;
import org.jspecify.annotations.Nullable;

/** A row that some value could make eligible. The order is its target's position. */
record Entrant(Row row, Goal goal, @Nullable Facts target, int order) {
    boolean isEligible(double score) {
        return score > row.appeal().minScore();
    }

    /** Compares two eligible rows as the ranking does. */
    boolean outranks(double score, Entrant other, double otherScore) {
        int ahead = Integer.compare(row.appeal().priority(), other.row.appeal().priority());
        if (ahead == 0) {
            ahead = Double.compare(Ranking.rounded(score), Ranking.rounded(otherScore));
        }
        if (ahead == 0) {
            ahead = Boolean.compare(row.current(), other.row.current());
        }
        if (ahead == 0) {
            ahead = Integer.compare(other.row.task(), row.task());
        }
        return ahead == 0 ? order < other.order : ahead > 0;
    }
}
