package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static dev.ponder.editor.app.OnScreen.middleOf;
import static dev.ponder.editor.app.OnScreen.named;
import static dev.ponder.editor.app.OnScreen.ranking;
import static dev.ponder.editor.app.OnScreen.row;
import static dev.ponder.editor.app.OnScreen.rows;
import static dev.ponder.editor.app.OnScreen.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Input;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.program.InputType;
import dev.ponder.situation.Value;
import java.awt.Point;
import java.io.IOException;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JSlider;
import javax.swing.JToggleButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Tests trying values and keeping scenarios in the window. */
class ScenarioWindowTest extends WindowFixture {
    @BeforeEach
    void openTheGuard() throws IOException {
        open(GUARD);
    }

    @Test
    void aSliderSortsTheRankingAgainAndLeavesTheDesignAlone() {
        Point middle = middleOf(() -> named("stamina slider", JSlider.class));
        int width = EventThread.ask(() -> named("stamina slider", JSlider.class).getWidth());
        robot.press(middle);
        robot.dragTo(new Point(middle.x + width / 2, middle.y));
        eventually(() -> assertThat(ranking()).containsExactly("Patrol", "Listen", "Rest"));
        robot.release();

        eventually(() -> assertThat(text("stamina")).isEqualTo("100"));
        assertThat(design()).isEqualTo(GUARD);
        assertThat(state().history().undoName()).isNull();

        click("Reset");
        eventually(() -> assertThat(ranking()).containsExactly("Rest", "Patrol", "Listen"));
    }

    @Test
    void twoClicksTurnTriedValuesIntoATestThatALaterEditFails() {
        enter("stamina", "70");
        awaitEvaluation();
        click("Keep as scenario");
        awaitEvaluation();
        click("Expect winner");

        assertThat(design().scenarios()).hasSize(2).startsWith(GUARD.scenarios().get(0));
        Scenario kept = design().scenarios().get(1);
        assertThat(kept.written().state().get("stamina")).isEqualTo(new Value.Scalar(70));
        assertThat(kept.expect().winner()).isEqualTo("Patrol");
        eventually(() -> assertThat(rows("Outline")).contains(kept.name() + ", passes"));

        select("Patrol");
        enter("Weight", "0.1");
        eventually(() -> assertThat(rows("Outline")).contains("Evening, passes", kept.name() + ", fails"));
        eventually(() -> assertThat(text("Scenario failure")).isEqualTo("Patrol should win, but Rest does."));
    }

    @Test
    void aLongNameAndALongUnitAreShownWhole() {
        Input sleep = new Input("timeSinceSleeping", InputType.NUMBER).withUnit("minutes");
        EventThread.run(() -> editor.workspace()
                .edit(
                        "Add",
                        design ->
                                NewEntries.append(design, Section.INPUT, sleep).design()));

        eventually(() -> assertThat(OnScreen.components()
                        .filter(it -> it instanceof JLabel label
                                && List.of(sleep.name(), sleep.unit())
                                        .contains(
                                                String.valueOf(label.getText()).strip())))
                .hasSize(2)
                .allMatch(label -> label.getWidth() >= label.getUI().getPreferredSize(label).width));
    }

    @Test
    void aWinnerWithNoStepsYetSaysSo() {
        select("Rest");
        pick("Kind of task", "compound: steps in order");
        eventually(
                () -> assertThat(text("Ranking notice")).isEqualTo("Rest has no steps yet, so Patrol runs instead."));
    }

    @Test
    void anUnknownValuePutsItsGoalOutAndSaysWhy() {
        click("stamina unknown");
        eventually(() -> assertThat(rows("Ranking")).contains("Rest, out: Tired is unknown"));
    }

    @Test
    void aClickInTheRankingSelectsForEditing() {
        robot.click(row("Ranking", "Listen"));
        eventually(() -> assertThat(text("Name")).isEqualTo("Listen"));
        eventually(() ->
                assertThat(named("Curves tab", JToggleButton.class).getText()).isEqualTo("Details"));
        eventually(() ->
                assertThat(named("Clues plot", JButton.class).getToolTipText()).endsWith("Faint 0.80"));
    }
}
