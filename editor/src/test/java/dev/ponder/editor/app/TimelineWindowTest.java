package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static dev.ponder.editor.app.EventThread.once;
import static dev.ponder.editor.app.OnScreen.handle;
import static dev.ponder.editor.app.OnScreen.named;
import static dev.ponder.editor.app.OnScreen.ranking;
import static dev.ponder.editor.app.OnScreen.row;
import static dev.ponder.editor.app.OnScreen.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.editor.live.FakeGame;
import dev.ponder.editor.view.timeline.TimelinePlot;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Tests the timeline. */
class TimelineWindowTest extends WindowFixture {
    private FakeGame game;

    @AfterEach
    void hangUp() throws IOException {
        game.close();
    }

    /** Sends a frame for each second, with the goal that the guard's design has at that stamina. */
    private void play(int... staminas) throws IOException {
        game = new FakeGame();
        open(GUARD);
        choose(Command.ATTACH);
        enter("Address", game.address().label());
        game.accept();
        for (int time = 0; time < staminas.length; time++) {
            String goal = staminas[time] < 50 ? "Rest" : "Patrol";
            boolean switches = time > 0 && staminas[time] < 50 != staminas[time - 1] < 50;
            game.send("{'time': %d, 'state': {'stamina': %d}, 'current': {'task': '%s'}, 'events': [%s]}"
                    .formatted(
                            time,
                            staminas[time],
                            goal,
                            switches ? "{'kind': 'switch', 'task': '" + goal + "', 'text': '<html><b>why'}" : ""));
        }
        eventually(() -> assertThat(state().preview().track().frames()).hasSize(staminas.length));
    }

    private static TimelinePlot plot() {
        return named("Timeline", TimelinePlot.class);
    }

    private static Point at(double time) {
        return once(() -> {
            assertThat(plot().isUpToDate()).isTrue();
            Point point = plot().pointAt(time);
            SwingUtilities.convertPointToScreen(point, plot());
            return point;
        });
    }

    private static String tipAt(double time) {
        assertThat(plot().isUpToDate()).isTrue();
        Point point = plot().pointAt(time);
        return plot().getToolTipText(new MouseEvent(plot(), MouseEvent.MOUSE_MOVED, 0, 0, point.x, point.y, 0, false));
    }

    private static int[] pixels() {
        assertThat(plot().isUpToDate()).isTrue();
        BufferedImage image = new BufferedImage(plot().getWidth(), plot().getHeight(), BufferedImage.TYPE_INT_RGB);
        plot().paint(image.getGraphics());
        // The left half, which the cursor is not in.
        return image.getRGB(0, 0, image.getWidth() / 2, image.getHeight(), null, 0, image.getWidth() / 2);
    }

    @Test
    void aDragMovesTheRankingToThatFrameAndACurveEditRedrawsTheHistory() throws IOException {
        play(IntStream.rangeClosed(0, 60).map(time -> 20 + time).toArray());
        eventually(() -> assertThat(rows("Ranking")).contains("Rest, 0.200"));

        robot.press(at(10));
        eventually(() -> assertThat(ranking()).startsWith("Rest"));
        Point later = at(40);
        game.send("{'time': 70, 'state': {'stamina': 95}}");
        eventually(() -> assertThat(state().preview().track().frames()).hasSize(62));
        robot.dragTo(later);
        eventually(() -> assertThat(rows("Ranking")).contains("Rest, 0.400"));
        robot.release();
        robot.hit("RIGHT");
        eventually(() -> assertThat(rows("Ranking")).contains("Rest, 0.390"));
        robot.hit("shift LEFT");
        assertThat(state().preview().storedFrame().time()).isEqualTo(30);
        eventually(() -> assertThat(tipAt(30)).contains("0:30.00", "Patrol", "switch: <html><b>why"));

        eventually(() -> assertThat(tipAt(10)).contains("0.700   Rest"));
        int[] before = once(TimelineWindowTest::pixels);
        Point top = handle("To");
        Point foot = handle("From");
        robot.press(top);
        robot.dragTo(InputRobot.between(top, foot, 0.7));
        eventually(() -> {
            assertThat(tipAt(10)).containsPattern("0\\.(29|30|31)0   Rest");
            assertThat(Arrays.equals(pixels(), before))
                    .as("the picture is as it was")
                    .isFalse();
        });
        robot.hit("ESCAPE");
        robot.release();

        click("Back to now");
        eventually(() -> assertThat(rows("Ranking")).contains("Rest, 0.050"));
    }

    @Test
    void oscillationIsFixedInAClickAndEachSwitchIsAClickFromItsFrame() throws IOException {
        play(44, 56, 44, 56, 44, 56, 56);
        eventually(() -> assertThat(named("Flipping", JLabel.class).getText())
                .isEqualTo("Rest and Patrol flip 5 times in 4 s."));
        click("Apply momentum");
        assertThat(design().tasks())
                .extracting(task -> task.settings().momentum())
                .containsExactly(0.15, 0.15, 0.0);
        eventually(
                () -> assertThat(OnScreen.components().map(JComponent::getName)).doesNotContain("Flipping"));

        click("Events tab");
        robot.click(row("Events", "0:02.00"));
        assertThat(state().preview().storedFrame().time()).isEqualTo(2);
        eventually(
                () -> assertThat(rows("Events"))
                        .hasSize(5)
                        .filteredOn(row -> row.endsWith("on show"))
                        .containsExactly(
                                "0:02.00, switch, Rest, Rest outscores Patrol: Tired rose from 0.44 to 0.56, as stamina went from 56 to 44, on show"));
        eventually(() -> assertThat(OnScreen.lines("Events").get(1).tip()).endsWith("\n<html><b>why"));
    }

    @Test
    void aChosenInputIsDrawnUnderTheScoresUntilItIsUnticked() throws IOException {
        play(IntStream.rangeClosed(0, 60).map(time -> 20 + time).toArray());
        int[] before = once(TimelineWindowTest::pixels);
        pickFrom("Inputs…", "stamina");
        eventually(() -> assertThat(pixels()).isNotEqualTo(before));
        robot.click(row("Choices", "stamina"));
        robot.hit("ESCAPE");
        robot.click(OnScreen.row("Outline", "Tired"));
        eventually(() -> assertThat(pixels()).isEqualTo(before));
    }
}
