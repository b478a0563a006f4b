package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static dev.ponder.editor.app.OnScreen.ranking;
import static dev.ponder.editor.app.OnScreen.row;
import static dev.ponder.editor.app.OnScreen.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.editor.analysis.ScenarioResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Does the job of docs/tuning.md in the window, and takes its pictures. It runs only when it is asked for by name. */
@ExtendWith(Screenshots.class)
class TuningPictures extends WindowFixture {
    @Test
    void sheepleLearnToBearSomeBoredom() throws Exception {
        start();
        click("Edit a copy of Sheeple");
        awaitEvaluation();
        enter("boredom", "60");
        eventually(() -> assertThat(ranking()).startsWith("Boredom"));
        click("Map tab");
        pickFrom("Across", "boredom");
        pickFrom("Up", "energy");
        Screenshots.shoot(editor.window(), "tuning-map");

        robot.click(row("Ranking", "Idleness"));
        choose(Command.WHY_NOT);
        row("Suggestions", "boredom below");
        Screenshots.shoot(editor.window(), "tuning-why");
        robot.hit("ESCAPE");

        choose(Command.KEEP_SCENARIO);
        enter("Name", "Only a little bored");
        click("Map tab");
        pickFrom("Expect another…", "Idleness");
        choose(Command.FIT);
        eventually(() -> assertThat(rows("Fitted scenarios")).anyMatch(scenario -> scenario.endsWith("will pass")));
        Screenshots.shoot(editor.window(), "tuning-fit");

        click("Accept");
        eventually(() -> assertThat(state().evaluation().scenarioResults()).allMatch(ScenarioResult::passed));
        choose(Command.PROBLEMS);
        Screenshots.shoot(editor.window(), "tuning-checks");
    }
}
