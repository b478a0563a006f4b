package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Takes the pictures of docs/grids.md and docs/teamwork.md. It runs only when it is asked for by name. */
@ExtendWith(Screenshots.class)
class TeamworkPictures extends SimulationFixture {
    @Test
    void theColonyIsRebalancedAndCompared() throws Exception {
        openColony();
        choose(Command.GRIDS);
        robot.click(OnScreen.cell(7, "Weight"));
        robot.clickHolding(KeyEvent.VK_SHIFT, OnScreen.cell(8, "Weight"));
        robot.type("*1.5");
        robot.hit("ENTER");
        awaitEvaluation();
        Screenshots.shoot(editor.window(), "grid");

        click("Curves tab");
        select("Bedtime");
        enter("Midpoint", "2");
        choose(Command.COMPARE_SAVED);
        eventually(() -> assertThat(OnScreen.rows("What they do")).isNotEmpty());
        Screenshots.shoot(editor.window(), "changes");
    }
}
