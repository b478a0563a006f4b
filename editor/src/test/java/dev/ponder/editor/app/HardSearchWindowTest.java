package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static dev.ponder.editor.app.OnScreen.handle;
import static dev.ponder.editor.app.OnScreen.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.editor.explain.HardPlans;
import java.awt.Point;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JProgressBar;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Tests the window during a long plan search. */
class HardSearchWindowTest extends WindowFixture {
    private Point top;
    private Point foot;

    /** Leaves the mouse down, with Idle's curve so low that Puzzle wins. */
    @BeforeEach
    void dragUntilTheHardGoalWins() throws IOException {
        open(HardPlans.tower());
        top = handle("To");
        foot = handle("From");
        robot.press(top);
        robot.dragTo(InputRobot.between(top, foot, 0.6));
        eventually(() -> assertThat(rows("Ranking")).contains("Puzzle, 1.000, wins, planning…"));
    }

    @Test
    void theRankingFollowsADragBeforeThereIsAPlan() {
        robot.dragTo(InputRobot.between(top, foot, 0.9));

        eventually(() -> {
            assertThat(state().evaluation().ranking().best("Idle").score()).isLessThan(0.3);
            assertThat(rows("Ranking")).contains("Puzzle, 1.000, wins, planning…");
        });
    }

    @Test
    void thePlanTabShowsProgressAndThenThatThePlanIsNotProvedBest() {
        robot.release();
        click("Plan tab");
        eventually(() -> assertThat(rows("Plan").get(0)).matches("Runs: Puzzle, .*, not proved best"));
        List<String> titlesWithProgress = new ArrayList<>();
        EventThread.run(() -> editor.workspace().listen(state -> {
            if (OnScreen.components().anyMatch(part -> part instanceof JProgressBar bar && bar.getValue() > 0)) {
                titlesWithProgress.add(rows("Plan").get(0));
            }
        }));

        click("ready");

        eventually(() -> {
            assertThat(titlesWithProgress).anyMatch(title -> title.startsWith("Planning…: Puzzle, best so far: "));
            assertThat(rows("Plan").get(0)).matches("Runs: Puzzle, .*, not proved best");
            assertThat(OnScreen.components()).noneMatch(JProgressBar.class::isInstance);
        });
    }
}
