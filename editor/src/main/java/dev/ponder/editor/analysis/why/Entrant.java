package dev.ponder.editor.analysis.why;

import dev.ponder.editor.explain.Row;
import dev.ponder.score.Blackboard;
import dev.ponder.score.Goals;
import dev.ponder.score.ScoringContext;
import org.jspecify.annotations.Nullable;

/** A row that some value could make eligible, and its target in a context that changes. */
record Entrant(Row row, @Nullable Blackboard target) {
    double score(ScoringContext context) {
        return Goals.score(row.goal(), context, target);
    }
}
