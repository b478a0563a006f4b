package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static dev.ponder.editor.app.OnScreen.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Condition;
import dev.ponder.design.InputCondition;
import dev.ponder.editor.disk.DesignFile;
import dev.ponder.editor.live.FakeGame;
import dev.ponder.editor.view.plan.GraphBoxes;
import java.io.IOException;
import java.nio.file.Path;
import javax.swing.JComponent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Tests picks, formulas in rules and the graph, on the manual's recipe for gathering. */
class PickedPlanWindowTest extends WindowFixture {
    @BeforeEach
    void openTheRecipe() throws IOException {
        open(DesignFile.read(Path.of("../docs/recipes/gather.ponder.json")));
    }

    @Test
    void thePlanShowsTargetsCandidatesAndTheStateAfterAClickedStep() {
        click("Plan tab");
        eventually(() -> assertThat(rows("Plan"))
                .containsSubsequence(
                        "Walk → oak, helper: Chop needs target.near  ·  costs 2.02",
                        "birch, 0.912  ·  passed over: the plan would cost 0.7604 more",
                        "oak, 0.790  ·  picked",
                        "Walk → hut, helper: Supply needs target.near  ·  costs 2.02"));

        robot.click(OnScreen.row("Plan", "Chop → oak"));

        eventually(() -> assertThat(rows("Predicted state")).contains("wood 2, was 0", "position (10, 2)"));
    }

    @Test
    void aTypedConditionTurnsIntoPickers() {
        select("Supply");
        enter("Pre 2 text", "wood >= 4");
        click("Pre 2 as pickers");

        eventually(() -> assertThat(design().tasks().get(0).rules().pre().get(1))
                .isInstanceOf(InputCondition.class)
                .extracting(Condition::text)
                .isEqualTo("wood >= 4"));
    }

    @Test
    void aClickOnABoxOfTheGraphOpensItsTask() {
        select("Supply");
        click("Plan tab");
        click("Switch view");

        eventually(() -> assertThat(GraphBoxes.middleOf(OnScreen.named("Task graph", JComponent.class), 1))
                .isNotNull());
        robot.click(EventThread.ask(() -> GraphBoxes.middleOf(OnScreen.named("Task graph", JComponent.class), 1)));

        eventually(() -> assertThat(OnScreen.text("Effect 1 text")).isEqualTo("wood += 2"));
    }

    @Test
    void aLiveAgentShowsStepTargetsClaimsAndWhatRunsAlongside() throws IOException {
        click("Plan tab");
        try (FakeGame game = new FakeGame()) {
            choose(Command.ATTACH);
            enter("Address", game.address().label());
            game.accept()
                    .send(
                            "{'agent': 'a', 'current': {'task': 'Supply'}, 'step': 0, 'during': ['Idle'], 'claims': [{'target': 'oak', 'agents': ['a']}], 'plan': [{'task': 'Chop', 'target': 'oak'}, 'Supply']}");

            eventually(
                    () -> assertThat(rows("Plan")).contains("Chop → oak, running  ·  claimed", "Idle, runs alongside"));
        }
    }
}
