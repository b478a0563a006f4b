package dev.ponder.editor.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ponder.RandomDesigns;
import dev.ponder.design.Design;
import dev.ponder.editor.explain.Ranking;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.RowStatus;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.situation.Situation;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The quick scores agree with the full ranking. */
class GoalScoresTest {
    @Property(tries = 40, seed = "5")
    void eachGoalHasTheScoreOfItsBestRowInTheRanking(@ForAll long seed) {
        Design design = RandomDesigns.design(seed);
        Scorer scorer = new Scorer(design);
        for (Situation situation : IntStream.range(0, 5)
                .mapToObj(i -> RandomDesigns.situation(design, seed + i))
                .toList()) {
            GoalScores scores = new GoalScores(scorer, situation);
            Ranking ranking = scorer.rank(situation);
            for (int task = 0; task < design.tasks().size(); task++) {
                RankingRow best = ranking.best(design.tasks().get(task).name());
                assertThat(scores.of(task)).isCloseTo(best == null ? Double.NaN : best.score(), within(1e-8));
                assertThat(scores.isEligible(task)).isEqualTo(best != null && best.status() == RowStatus.OK);
            }
        }
    }
}
