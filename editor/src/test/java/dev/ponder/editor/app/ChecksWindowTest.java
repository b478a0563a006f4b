package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.ask;
import static dev.ponder.editor.app.EventThread.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import java.io.IOException;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import org.junit.jupiter.api.Test;

/** Tests the Problems tab. */
class ChecksWindowTest extends WindowFixture {
    @Test
    void aClickOnAWarningLandsOnItsPlaceOrPreviewsItsExample() throws IOException {
        open(Examples.design("""
'inputs': [{'name': 'noise', 'type': 'number', 'default': 0.5}],
'tasks': [{'name': 'Listen', 'score': {'of': [{'name': 'Loud', 'input': 'noise', 'weight': 3}]}}]
"""));
        robot.click(OnScreen.row("Problems", "warning in Listen › Loud:"));
        assertThat(state().selection()).isEqualTo(new Place(Section.TASK, 0).child(0));
        eventually(() -> assertThat(OnScreen.rows("Outline")).contains("Loud, warning"));
        assertThat(ask(() -> OnScreen.named("Health", JButton.class).getText())).isEqualTo("2 problems");

        robot.click(OnScreen.row("Problems", "warning in Design:"));
        awaitEvaluation();
        assertThat(state().evaluation().ranking().winner()).isNull();
        assertThat(state().isUnsaved()).isFalse();
    }

    @Test
    void aNewInputIsNoProblemUntilItIsSavedUnused() throws IOException {
        open(Examples.design("'tasks': [{'name': 'Idle', 'score': {}}]"));

        robot.hit(Command.ADD_INPUT.shortcut());
        eventually(() -> assertThat(state().checkResults().findings()).hasSize(1));
        eventually(() ->
                assertThat(OnScreen.named("Health", JButton.class).getText()).isEqualTo("no problems"));

        robot.hit(Command.SAVE.shortcut());
        eventually(() ->
                assertThat(OnScreen.named("Health", JButton.class).getText()).isEqualTo("1 problem"));
        eventually(() -> assertThat(OnScreen.rows("Outline")).contains("new input, number, warning"));
    }

    @Test
    void aWarningAfterAnEditIsCountedAndTheDrawerStaysAwayUntilAskedFor() throws IOException {
        open(GUARD.withProfiles(List.of())
                .withTasks(GUARD.tasks().subList(0, 2))
                .withInputs(GUARD.inputs().subList(0, 1)));
        eventually(() ->
                assertThat(OnScreen.named("Health", JButton.class).getText()).endsWith("no problems"));
        select("Patrol");
        enter("Weight", "2");
        eventually(() ->
                assertThat(OnScreen.named("Health", JButton.class).getText()).endsWith("1 problem"));
        assertThat(ask(() -> OnScreen.components().map(JComponent::getName).toList()))
                .doesNotContain("Problems");

        click("Health");
        eventually(() -> assertThat(OnScreen.rows("Shares of wins")).containsExactly("Patrol, 100 %", "Rest, 0 %"));
        enter("Weight", "0.5");
        eventually(() -> assertThat(OnScreen.named("No problems", JLabel.class).getText())
                .contains("no problems"));
    }
}
