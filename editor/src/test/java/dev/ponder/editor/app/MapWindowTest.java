package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.ask;
import static dev.ponder.editor.app.EventThread.eventually;
import static dev.ponder.editor.app.EventThread.once;
import static dev.ponder.editor.app.OnScreen.handle;
import static dev.ponder.editor.app.OnScreen.named;
import static dev.ponder.editor.app.OnScreen.ranking;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.editor.analysis.map.Winner;
import dev.ponder.editor.view.map.MapPlot;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Tests the decision map in the window. */
class MapWindowTest extends WindowFixture {
    @BeforeEach
    void openTheMap() throws IOException {
        open(GUARD);
        click("Map tab");
        eventually(() -> assertThat(plot().title()).isEqualTo("Who wins by stamina and noise"));
        awaitWinner(40, 0.2, "Rest");
    }

    private static MapPlot plot() {
        return named("Map", MapPlot.class);
    }

    private static Point at(double stamina, double noise) {
        return once(() -> {
            Point point = plot().pointAt(stamina, noise);
            assertThat(point).isNotNull();
            SwingUtilities.convertPointToScreen(point, plot());
            return point;
        });
    }

    private static void awaitWinner(double stamina, double noise, String goal) {
        eventually(() -> assertThat(plot().winnerAt(stamina, noise))
                .isNotNull()
                .extracting(Winner::goal)
                .isEqualTo(goal));
    }

    @Test
    void theDotCrossesABorderAndTheRankingFollowsWhileTheMouseIsDown() {
        robot.press(at(40, 0.2));
        robot.dragTo(at(70, 0.2));
        eventually(() -> assertThat(ranking()).startsWith("Patrol"));
        robot.hit("ESCAPE");
        robot.release();
        eventually(() -> assertThat(ranking()).startsWith("Rest"));

        robot.hit("shift RIGHT");
        robot.hit("RIGHT");
        eventually(() -> assertThat(ranking()).startsWith("Patrol"));
        assertThat(state().situation().state().get("stamina").text()).isEqualTo("51");
        assertThat(design()).isEqualTo(GUARD);
    }

    @Test
    void movingTheDotForAnEditedProfileLeavesTheScenariosOwnProfile() {
        pick("Editing for", "Lazy");
        awaitWinner(70, 0.2, "Rest");
        robot.click(at(70, 0.2));
        eventually(() -> assertThat(state().preview().tried()).isNotNull());
        assertThat(state().preview().tried().written().profile()).isNull();
    }

    @Test
    void pointingAtAPlaceShowsTheRankingThere() {
        Point place = ask(() -> plot().pointAt(80, 0.5));
        EventThread.run(() ->
                plot().dispatchEvent(new MouseEvent(plot(), MouseEvent.MOUSE_MOVED, 0, 0, place.x, place.y, 0, false)));
        eventually(() -> assertThat(plot().getAccessibleContext().getAccessibleDescription())
                .endsWith("Patrol 0.500, Listen 0.250, Rest 0.200"));
    }

    @Test
    void besideTheCurveItFollowsADragAndItsUndo() {
        click("Beside curves");
        awaitWinner(40, 0.2, "Rest");
        Point top = handle("To");
        Point foot = handle("From");
        robot.press(top);
        robot.dragTo(InputRobot.between(top, foot, 0.7));
        awaitWinner(40, 0.2, "Patrol");
        robot.release();
        robot.hit(Command.UNDO.shortcut());
        awaitWinner(40, 0.2, "Rest");
    }

    @Test
    void aChosenSweepOutlastsTheSelectionAndIsSavedAtTwiceItsSize() throws IOException {
        pickFrom("Up", "nothing else");
        robot.click(OnScreen.row("Outline", "Listen"));
        awaitWinner(80, 0.9, "Patrol");
        assertThat(ask(() -> plot().title())).isEqualTo("Who wins by stamina");

        choose(Command.SAVE_PLOT);
        nameFile(folder.resolve("sweep"));
        eventually(() -> assertThat(folder.resolve("sweep.png")).exists());
        assertThat(ImageIO.read(folder.resolve("sweep.png").toFile()).getWidth())
                .isEqualTo(2 * ask(() -> plot().getWidth()));
    }
}
