package dev.ponder.editor.analysis.why;

import dev.ponder.editor.explain.RankingRow;
import dev.ponder.score.Blackboard;
import dev.ponder.score.GoalScoring;
import dev.ponder.score.ScoringContext;
import org.jspecify.annotations.Nullable;

/** A row that some value could make eligible, and its target in a context that changes. */
record CandidateRow(RankingRow row, @Nullable Blackboard target) {
    double score(ScoringContext context) {
        return GoalScoring.score(row.goal(), context, target);
    }
}
