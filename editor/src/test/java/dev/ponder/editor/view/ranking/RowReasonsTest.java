package dev.ponder.editor.view.ranking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.PlannedGoal;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.plan.Domain;
import dev.ponder.situation.Situation;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RowReasonsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'kind': 'compound'                         | Goal has no steps yet
            'kind': 'abstract', 'pre': [<a>]           | Goal has no options yet
            'kind': 'compound', 'pre': [<a>]           | Goal cannot be planned (it needs a)
            'kind': 'compound', 'pre': [<!a>]          | Goal is already satisfied
            'kind': 'compound', 'pre': [<wood >= 999>] | The planner gave up on Goal
            """)
    void saysWhyTheWinnerDoesNotRun(String keys, String reason) {
        Scorer scorer = new Scorer(Domain.design(
                Stream.of("Goal 'score': {}, " + keys, "Idle 'score': {}", "Chop 'effects': [<wood += 1>]")));
        PlanFinder finder = new PlanFinder(scorer);
        PlannedGoal plannedGoal =
                PlannedGoal.of(finder, scorer.rank(Situation.DEFAULTS)).explained(finder, 1);

        assertThat(RowReasons.instead(plannedGoal, scorer.design())).isEqualTo(reason + ", so Idle runs instead.");
    }
}
