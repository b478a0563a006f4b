package dev.ponder.editor.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.RandomDesigns;
import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.edit.GoalNumber;
import dev.ponder.editor.edit.RandomEdits;
import dev.ponder.editor.explain.Ranking;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.situation.Situation;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Tests that working out only what an edit touches gives what working out everything does. */
class TuningTest {
    @Test
    void aChainOfEditsRanksAndDecidesAsAFreshCompilationDoes() {
        int tunings = 0;
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            RandomEdits edits = new RandomEdits(seed);
            Scorer scorer = new Scorer(RandomDesigns.secondFormat(seed));
            ScenarioWinners winners = new ScenarioWinners(scorer, null);
            for (int step = 0; step < 8; step++) {
                Design design = random.nextBoolean()
                        ? tuned(scorer.design(), random)
                        : edits.next(scorer.design()).design();
                Scorer edited = scorer.edited(design);
                tunings += edited.isTunedFrom(scorer) ? 1 : 0;
                scorer = edited;
                winners = new ScenarioWinners(scorer, winners);

                Scorer fresh = new Scorer(design);
                assertThat(scorer.check().problems())
                        .as("seed %s", seed)
                        .containsExactlyInAnyOrderElementsOf(fresh.check().problems());
                for (int i = 0; i < design.scenarios().size(); i++) {
                    Situation situation =
                            fresh.catalog().situation(design.scenarios().get(i));
                    Ranking ranking = fresh.rank(situation);
                    assertThat(scorer.rank(situation).rows())
                            .as("seed %s", seed)
                            .hasToString(ranking.rows().toString());
                    assertThat(winners.of(i))
                            .as("seed %s", seed)
                            .isEqualTo(
                                    ranking.winner() == null
                                            ? null
                                            : ranking.winner().goalTarget());
                }
            }
        }
        assertThat(tunings).isGreaterThan(300);
    }

    private static Design tuned(Design design, Random random) {
        if (design.tasks().isEmpty()) {
            return design;
        }
        int task = random.nextInt(design.tasks().size());
        GoalNumber number = List.of(GoalNumber.WEIGHT, GoalNumber.PRIORITY, GoalNumber.MOMENTUM)
                .get(random.nextInt(3));
        return design.tasks().get(task).isGoal()
                ? design.replace(
                        new Place(Section.TASK, task), number.set(design.tasks().get(task), random.nextInt(4)))
                : design;
    }
}
