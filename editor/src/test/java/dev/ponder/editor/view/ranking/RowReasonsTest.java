package dev.ponder.editor.view.ranking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.PlannedGoal;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.Scorers;
import dev.ponder.plan.Domain;
import dev.ponder.situation.Situation;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RowReasonsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'traits': ['Nil']}                 | Nil multiplies it by 0 | product 0.500 → curve 0.500 × weight 1 × Nil 0 = 0.000
            {'state': {'x': 1}}                 | its curve gives 0      | product 1.000 → curve 0.000 × weight 1 = 0.000
            {'profile': 'P', 'cooling': ['G']}  | cooling down           | product 0.500 → curve 0.500 × weight 3 × profile 2 = 3.000
            """)
    void aRowThatIsOutHasItsReasonAndItsArithmetic(String situation, String reason, String factors) {
        RankingRow row =
                Scorers.of("""
                'inputs': [{'name': 'x', 'type': 'number', 'default': 0.5}],
                'tasks': [{'name': 'G', 'score': {'curve': {'type': 'linear', 'from': 1, 'to': 0}, 'of': [{'input': 'x'}]}}],
                'profiles': [{'name': 'P', 'multipliers': {'G': 2}, 'overrides': [{'task': 'G', 'weight': 3}]}],
                'traits': [{'name': 'Nil', 'multipliers': {'G': 0}}]
                """).rank(Examples.situation(situation)).rows().get(0);

        assertThat(RowReasons.whyOut(row)).isEqualTo(reason);
        assertThat(RowReasons.factors(row)).isEqualTo(factors);
    }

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
