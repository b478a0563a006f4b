package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.editor.chart.Theme;
import dev.ponder.editor.disk.DesignFile;
import dev.ponder.editor.view.plan.GraphBoxes;
import java.nio.file.Path;
import javax.swing.JComponent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Takes the pictures of docs/editor.md. It runs only when it is asked for by name. */
@ExtendWith(Screenshots.class)
class EditorPictures extends WindowFixture {
    @Test
    void aPatronChasesRoundTheCorner() throws Exception {
        start();
        EventThread.run(Theme.LIGHT::apply);
        click("Edit a copy of Library");
        awaitEvaluation();
        pickFrom("Scenario list", "Round the corner");
        select("Chase");
        eventually(() -> assertThat(OnScreen.ranking()).startsWith("Chase → shelver"));
        Screenshots.shoot(editor.window(), "editor-light");
    }

    @Test
    void aSheepleWorksForItsFood() throws Exception {
        start();
        EventThread.run(Theme.LIGHT::apply);
        click("Edit a copy of Sheeple");
        awaitEvaluation();
        pickFrom("Scenario list", "Hungry and broke");
        select("Hunger");
        robot.hit(Command.PLAN.shortcut());
        Screenshots.shoot(editor.window(), "plan");
    }

    @Test
    void theGraphOfAWorker() throws Exception {
        open(DesignFile.read(Path.of("../docs/recipes/gather.ponder.json")));
        EventThread.run(Theme.LIGHT::apply);
        select("Supply");
        robot.hit(Command.PLAN.shortcut());
        click("Switch view");
        EventThread.once(() -> GraphBoxes.middleOf(OnScreen.named("Task graph", JComponent.class), 1));
        Screenshots.shoot(editor.window(), "graph");
    }
}
