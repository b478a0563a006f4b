package dev.ponder.editor.edit;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.situation.Situation;
import dev.ponder.text.Rounding;
import java.util.List;

/** A ranking with the names left out, to compare a design with an edit of it. */
final class Scores {
    private Scores() {}

    static List<String> of(Design design, Situation situation) {
        return new Scorer(design)
                .rank(situation).rows().stream()
                        .map(row -> "task " + row.task() + " " + of(row))
                        .toList();
    }

    static String of(RankingRow row) {
        return row.target() + " " + row.status() + " " + Rounding.fixed(row.score(), 7);
    }

    /** Returns the scores in each of the design's own scenarios, which renames carry along. */
    static List<List<String>> inScenarios(Design design) {
        return design.scenarios().stream()
                .map(scenario -> of(design, new Catalog(design).situation(scenario)))
                .toList();
    }
}
