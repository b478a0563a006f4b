package dev.ponder.editor.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.design.Design;
import dev.ponder.design.Expectation;
import dev.ponder.design.Input;
import dev.ponder.design.Place;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.editor.Village;
import dev.ponder.editor.analysis.fit.Fit;
import dev.ponder.editor.analysis.fit.FitFailure;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Value;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests making scenarios and expectations from the preview. */
class ScenarioEditsTest {
    private static final Design EVENING = Examples.design("""
            'tasks': [{'name': 'Rest', 'score': {}}, {'name': 'Patrol', 'weight': 0.5, 'score': {}}, {'name': 'Hum', 'weight': 0.1, 'score': {}}],
            'scenarios': [{'name': 'Evening', 'expect': {'plan': ['Rest'], 'above': [['Rest', 'Patrol'], ['Rest', 'Hum']]}}]
            """);

    private static Expectation afterWishingFor(String goal) {
        Workspace workspace = new TestWorkspace(EVENING).workspace;
        ScenarioEdits.expectWinner(workspace, new GoalTarget(goal, null));
        return workspace.now().design().scenarios().get(0).expect();
    }

    @Test
    void anotherWinnerDropsThePlanAndTheOrderThatItRulesOut() {
        Expectation expect = afterWishingFor("Patrol");

        assertThat(expect.winner()).isEqualTo("Patrol");
        assertThat(expect.plan()).isNull();
        assertThat(expect.above()).containsExactly(new Expectation.Above("Rest", "Hum"));
    }

    @Test
    void theWinnerOfAProfileThatIsOnlyBeingEditedIsNotExpectedAndUpdateLeavesThatProfileOut() {
        Workspace workspace = new TestWorkspace(TestWorkspace.GUARD).workspace;
        assertThat(ScenarioEdits.hasNewWinner(workspace.now())).isTrue();

        workspace.editFor(0);
        assertThat(ScenarioEdits.hasNewWinner(workspace.now())).isFalse();
        assertThat(ScenarioEdits.newPlan(workspace.now())).isNull();

        workspace.trySituation(situation -> situation.withCurrent(new GoalTarget("Rest", null)));
        ScenarioEdits.updateScenario(workspace);
        assertThat(workspace.now().design().scenarios().get(0).written())
                .isEqualTo(Examples.situation("{'current': 'Rest'}"));
    }

    @Test
    void theInputsBehindAFormulaAreInUseAndAPinEndsWhenItsInputGetsAFormula() {
        Workspace workspace = new TestWorkspace(Village.DESIGN).workspace;
        workspace.select(new Place(Section.TASK, 0).child(1));
        assertThat(workspace.now().inputsInUse())
                .map(Input::name)
                .containsExactlyInAnyOrder("target.affordable", "gold", "target.price");

        workspace.pin(pins -> pins.with(new PinnedValues.Key(null, "hunger"), new Value.Scalar(1)));
        workspace.edit(
                "Derive",
                design -> design.replace(
                        new Place(Section.INPUT, 0), design.inputs().get(0).withFormula("gold")));
        assertThat(workspace.now().preview().debugSources().pins().keys()).isEmpty();
    }

    @Test
    void theWinnerWhosePlanItIsKeepsAll() {
        assertThat(afterWishingFor("Rest"))
                .isEqualTo(EVENING.scenarios().get(0).expect().withWinner("Rest"));
    }

    @Test
    void fitNamesAPlanThatIsNotTheExpectedWinners() {
        Scenario scenario = EVENING.scenarios().get(0);
        Design torn = EVENING.withScenarios(List.of(
                scenario.withExpect(scenario.expect().withAbove(List.of()).withWinner("Patrol"))));

        assertThat(Fit.of(torn, Fit.DEFAULT_SEED).failures())
                .singleElement()
                .extracting(FitFailure::message)
                .asString()
                .contains("expects \"Patrol\" to win, and a plan that is not that goal's");
    }
}
