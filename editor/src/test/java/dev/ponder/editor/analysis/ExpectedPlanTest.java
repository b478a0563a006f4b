package dev.ponder.editor.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.PlanOutcome;
import dev.ponder.editor.explain.PlanRequest;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.Scorers;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.situation.Situation;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A scenario's expected plan passes for any plan that is as good as the one that was found. */
class ExpectedPlanTest {
    private static final String DESIGN = """
            'inputs': [{'name': 'wood', 'type': 'boolean'}, {'name': 'spark', 'type': 'boolean'}, {'name': 'coal', 'type': 'number'}],
            'tasks': [{'name': 'Warm', 'kind': 'abstract', 'options': ['Furnace', 'Fire', 'Brazier'], 'score': {}},
                      {'name': 'Furnace', 'pre': [{'input': 'coal', 'op': '>=', 'value': 999}]},
                      {'name': 'Fire', 'pre': [{'input': 'wood'}, {'input': 'spark'}]},
                      {'name': 'Brazier', 'pre': [{'input': 'wood'}, {'input': 'spark'}]},
                      {'name': 'Chop', 'cost': 0.3, 'post': [{'input': 'wood'}]},
                      {'name': 'Gather', 'cost': 0.30000000000000004, 'post': [{'input': 'wood'}]},
                      {'name': 'Buy', 'cost': 0.31, 'post': [{'input': 'wood'}]},
                      {'name': 'Fetch', 'kind': 'compound', 'steps': ['Walk', 'Walk'], 'post': [{'input': 'wood'}]},
                      {'name': 'Walk', 'cost': 0.15},
                      {'name': 'Strike', 'post': [{'input': 'spark'}]},
                      {'name': 'Mine', 'helper': %s, 'effects': [{'input': 'coal', 'add': 1}]}],
            'scenarios': [{'name': 'Cold', 'expect': {'plan': [%s]}}]
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'Chop', 'Strike', 'Fire'         | true
            'strike', 'chop', 'fire'         | true
            'Gather', 'Strike', 'Fire'       | true
            'Buy', 'Strike', 'Fire'          | false
            'Walk', 'Walk', 'Strike', 'Fire' | false
            'Chop', 'Strike', 'Brazier'      | false
            'Chop', 'Fire', 'Strike'         | false
            'Chop', 'Fire'                   | false
            'Chop', 'Strike', 'Nothing'      | false
            """)
    void passesOnlyWithTheSameOptionsCostAndNumberOfSteps(String steps, boolean passes) {
        // With Mine as a helper, the first option is past the limit of steps, so that no plan is proved best.
        for (boolean mines : List.of(false, true)) {
            PlanFinder finder = new PlanFinder(new Scorer(Examples.design(DESIGN.formatted(mines, steps))));

            assertThat(ScenarioResult.quicklyOfAll(finder, new ScenarioWinners(finder.scorer(), null))
                            .get(0))
                    .returns(passes, ScenarioResult::passed)
                    .returns(!passes, ScenarioResult::failed);
        }
    }

    @Test
    void aPlanThatIsBetterThanOneNotProvedBestPasses() {
        Scorer scorer = Scorers.of(DESIGN.formatted(false, ""));
        PlanRequest request = PlanRequest.of(scorer, 0, ScoringContexts.of(scorer, Situation.DEFAULTS), null);
        PlanFinder finder = new PlanFinder(scorer);
        PlanOutcome best = finder.find(request);
        PlanOutcome dearer = new PlanOutcome(best.result(), best.nodes(), best.cost() + 1, false, List.of());

        assertThat(finder.admits(request, dearer, List.of("Buy", "Strike", "Fire")))
                .isTrue();
        assertThat(finder.admits(request, dearer, List.of("Chop", "Strike", "Brazier")))
                .isFalse();
    }
}
