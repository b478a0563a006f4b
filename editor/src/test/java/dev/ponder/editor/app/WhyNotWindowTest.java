package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static dev.ponder.editor.app.OnScreen.ranking;
import static dev.ponder.editor.app.OnScreen.row;
import static dev.ponder.editor.app.OnScreen.rows;
import static dev.ponder.editor.app.OnScreen.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.editor.live.FakeGame;
import dev.ponder.editor.workspace.PinnedValues;
import dev.ponder.situation.Value;
import java.awt.Point;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Tests the ranking's explanation of why a goal does not win. */
class WhyNotWindowTest extends WindowFixture {
    @Test
    void aClickTriesASuggestionAndUndoTakesItBack() throws IOException {
        open(GUARD);
        robot.click(row("Ranking", "Patrol"));
        robot.hit("RIGHT");
        robot.click(row("Ranking", "Would win with stamina above 50"));

        eventually(() -> assertThat(rows("Ranking")).contains("Patrol, 0.500, wins"));
        eventually(() -> assertThat(text("stamina")).isEqualTo("51"));
        assertThat(design()).isEqualTo(GUARD);

        choose(Command.UNDO);
        eventually(() -> assertThat(ranking()).startsWith("Rest"));

        select("Listen");
        robot.hit(Command.WHY_NOT.shortcut());
        robot.click(row("Suggestions", "weight 3.76"));
        eventually(() -> assertThat(ranking()).startsWith("Listen"));
        assertThat(state().undoName()).isEqualTo("Change Weight");
    }

    @Test
    void aGoalWithNoTargetSaysSoAndAClickAddsOne() throws IOException {
        open(Examples.design("'tasks': [{'name': 'Serve', 'targets': ['customer'], 'score': {}}]"));
        robot.click(row("Ranking", "Serve"));
        robot.hit("RIGHT");

        robot.click(row("Ranking", "No target here: add a new customer"));

        eventually(() -> assertThat(rows("Ranking")).contains("Serve → customer, 1.000, wins"));
        assertThat(state().isUnsaved()).isFalse();
    }

    @Test
    void forAGamesAgentASuggestionIsPinnedAndAStaleOneIsWorkedOutAgain() throws IOException {
        try (FakeGame game = new FakeGame()) {
            open(GUARD.withTasks(GUARD.tasks().stream()
                    .map(task -> task.name().equals("Listen")
                            ? task.withSettings(task.settings().withWeight(3))
                            : task)
                    .toList()));
            choose(Command.ATTACH);
            enter("Address", game.address().label());
            game.accept().send("{'time': 1, 'state': {'stamina': 90, 'noise': 0}}");
            eventually(() -> assertThat(rows("Ranking")).contains("Rest, 0.100"));
            select("Rest");
            choose(Command.WHY_NOT);
            Point stale = row("Suggestions", "stamina at most 50");

            game.send("{'time': 2, 'state': {'stamina': 90, 'noise': 0.5}}");
            eventually(() -> assertThat(ranking()).startsWith("Listen"));
            robot.click(stale);

            eventually(() -> assertThat(rows("Ranking")).contains("Rest, 0.750, wins"));
            assertThat(state().preview().debugSources().pins().get(new PinnedValues.Key(null, "stamina")))
                    .isEqualTo(new Value.Scalar(25));
        }
    }
}
