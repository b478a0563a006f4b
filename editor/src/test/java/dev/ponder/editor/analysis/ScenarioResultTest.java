package dev.ponder.editor.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Design;
import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whether a scenario's expectation passes, and how a failure is worded. */
class ScenarioResultTest {
    private static ScenarioResult result(String scenario) {
        Design design = DesignJson.read(new JsonText("design", """
                {"format": 1, "inputs": [{"name": "x", "type": "number", "default": 0.1}, {"name": "target.near", "type": "number"}],
                 "tasks": [{"name": "Rest", "weight": 3, "score": {"of": [{"input": "x"}]}},
                           {"name": "Idle", "weight": 0.2, "score": {}, "pre": [{"input": "x", "op": ">", "value": 0}]},
                           {"name": "Chase", "targets": ["*"], "score": {"of": [{"input": "target.near"}]}},
                           {"name": "Muted", "muted": true, "score": {}},
                           {"name": "Wrong", "score": {"of": [{"input": "nothing"}]}}],
                 "scenarios": [{"name": "S", %s}]}""".formatted(scenario.replace('\'', '"'))).value());
        return ScenarioResult.of(
                new PlanFinder(new Scorer(design)), design.scenarios().get(0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'expect': {'winner': ' rest'}",
                "'expect': {'plan': [' rest']}",
                "'cooling': ['Rest', 'Idle'], 'expect': {'plan': []}",
                "'expect': {'above': [['Rest', 'Idle'], ['Idle', 'Chase']]}",
                "'expect': {'scores': {'Rest': [0.3, 0.3], 'Chase': [0, 0]}}",
                "'targets': [{'id': 6}, {'id': '7', 'state': {'near': 1}}], 'expect': {'target': 7, 'scores': {'Chase': [1, 1]}}"
            })
    void passes(String scenario) {
        assertThat(result(scenario)).isEqualTo(new ScenarioResult(true, List.of()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'expect': {'winner': 'Idle'} | expected 'Idle' to win, but 'Rest' won with 0.3 and 'Idle' is in place 2 with 0.2
            'cooling': ['Rest', 'Idle'], 'expect': {'winner': 'Rest'} | expected 'Rest' to win, but no goal won and 'Rest' is in place 1 with 0.3 (cooling)
            'targets': [{'id': 'a', 'state': {'near': 1}}], 'expect': {'winner': 'Chase', 'target': 'A'} | expected 'Chase' to win on the target 'A', but 'Chase' on 'a' won with 1
            'expect': {'plan': ['Rest', 'Rest']} | expected the plan 'Rest', 'Rest', but the plan of 'Rest' is 'Rest'
            'expect': {'winner': 'Rest', 'plan': []} | expected no steps, but the plan of 'Rest' is 'Rest'
            'cooling': ['Rest', 'Idle'], 'expect': {'plan': ['Rest']} | expected the plan 'Rest', but no goal won
            'state': {'x': 0}, 'expect': {'plan': ['Idle']} | expected the plan 'Idle', but 'Idle' has no plan, blocked by x > 0 (Idle)
            'expect': {'target': 'a'} | expected a goal to win on the target 'a', but 'Rest' won with 0.3
            'expect': {'above': [['Idle', 'Rest']]} | expected 'Idle' above 'Rest', but 'Idle' is in place 2 with 0.2 and 'Rest' is in place 1 with 0.3
            'expect': {'above': [['Rest', 'Wrong']]} | expected 'Rest' above 'Wrong', but 'Rest' is in place 1 with 0.3 and 'Wrong' is broken
            'expect': {'scores': {'Rest': [0.30001, 1]}} | expected 'Rest' to score from 0.30001 to 1, but it scored 0.3
            'expect': {'scores': {'Muted': [0, 1]}} | expected 'Muted' to score from 0 to 1, but 'Muted' is not ranked (it is muted, or not a goal of this profile)
            """)
    void failsSayingWhatWasExpectedAndFound(String scenario, String failure) {
        assertThat(result(scenario).failures())
                .map(ScenarioResult.Failure::describe)
                .containsExactly(failure.replace('\'', '"'));
    }

    @Test
    void aScenarioThatExpectsNothingNeitherPassesNorFails() {
        ScenarioResult result = result("'state': {}");
        assertThat(List.of(result.passed(), result.failed())).containsOnly(false);
    }
}
