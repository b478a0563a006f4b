package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static dev.ponder.editor.app.OnScreen.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.design.Design;
import dev.ponder.editor.live.FakeGame;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Tests the Plan tab. */
class PlanTabWindowTest extends WindowFixture {
    private static final Design THIEF = Examples.design("""
            'inputs': [{'name': 'key', 'type': 'boolean'}, {'name': 'dark', 'type': 'predicate', 'default': true},
                       {'name': 'skill', 'type': 'number', 'max': 10, 'default': 2}],
            'tasks': [
              {'name': 'Rob', 'kind': 'compound', 'steps': ['GetIn', 'Grab'], 'pre': [{'input': 'dark'}], 'score': {}},
              {'name': 'Loiter', 'weight': 0.2, 'score': {}},
              {'name': 'GetIn', 'kind': 'abstract', 'options': ['Pick', 'Unlock']},
              {'name': 'Pick', 'pre': [{'input': 'skill', 'op': '>=', 'value': 5}]},
              {'name': 'Unlock', 'pre': [{'input': 'key'}]},
              {'name': 'Pinch', 'post': [{'input': 'key'}]},
              {'name': 'Grab'}],
            'scenarios': [{'name': 'Night'}]
            """);

    @BeforeEach
    void openThePlan() throws IOException {
        open(THIEF);
        click("Plan tab");
    }

    @Test
    void itSaysWhichOptionWasTakenAndWhatEachHelperServes() {
        eventually(() -> assertThat(rows("Plan"))
                .containsExactly(
                        "Runs: Rob, 3 steps, cost 3",
                        "Rob, needs dark",
                        "GetIn, takes option 2 of 2",
                        "Pick, not taken: it needs skill >= 5; nothing brings it about",
                        "Pinch, helper: Unlock needs key",
                        "Unlock, needs key",
                        "Grab"));
    }

    @Test
    void theRankingSaysWhichGoalRunsWhenItsWinnerHasNoPlan() {
        click("dark");

        eventually(() -> {
            assertThat(OnScreen.text("Ranking notice"))
                    .isEqualTo("Rob cannot be planned (it needs dark), so Loiter runs instead.");
            assertThat(rows("Ranking")).containsExactly("Rob, 1.000, wins, no plan", "Loiter, 0.200, runs");
            assertThat(rows("Plan"))
                    .containsSubsequence(
                            "Passed over: Rob, no plan",
                            "Rob needs dark, no task can change a predicate",
                            "Runs: Loiter, 1 step, cost 1");
        });
    }

    @Test
    void oneClickMakesThePlanATestThatAnEditCanFail() {
        click("Expect this plan");
        eventually(() ->
                assertThat(design().scenarios().get(0).expect().plan()).containsExactly("Pinch", "Unlock", "Grab"));
        eventually(
                () -> assertThat(state().evaluation().scenarioResults().get(0).passed())
                        .isTrue());

        enter("skill", "7");
        click("Update");

        eventually(
                () -> assertThat(state().evaluation().scenarioResults().get(0).failed())
                        .isTrue());
    }

    @Test
    void aLiveAgentShowsTheGamesOwnPlanAndItsRunningStep() throws IOException {
        try (FakeGame game = new FakeGame()) {
            choose(Command.ATTACH);
            enter("Address", game.address().label());
            game.accept()
                    .send(
                            "{'current': {'task': 'Rob'}, 'step': 1, 'plan': [{'task': 'Pinch', 'within': ['Rob', 'GetIn']}, {'task': 'Unlock', 'within': ['Rob', 'GetIn']}, {'task': 'Grab', 'within': ['Rob']}]}");

            eventually(() -> assertThat(rows("Plan"))
                    .startsWith(
                            "In the game: Rob, step 2 of 3", "Rob", "GetIn", "Pinch, done", "Unlock, running", "Grab"));
        }
    }
}
