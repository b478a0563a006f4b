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

class ChecksWindowTest extends WindowFixture {
    @Test
    void aClickOnAWarningLandsOnItsPlaceOrPutsItsExampleOnTheBench() throws IOException {
        open(Examples.design("""
'inputs': [{'name': 'noise', 'type': 'number', 'default': 0.5}],
'tasks': [{'name': 'Listen', 'score': {'of': [{'name': 'Loud', 'input': 'noise', 'weight': 3}]}}]
"""));
        hands.click(Showing.row("Problems", "warning in Listen › Loud:"));
        assertThat(work().selection()).isEqualTo(new Place(Section.TASK, 0).child(0));
        eventually(() -> assertThat(Showing.rows("Outline")).contains("Loud, warning"));
        assertThat(ask(() -> Showing.named("Health", JButton.class).getText())).isEqualTo("2 problems");

        hands.click(Showing.row("Problems", "warning in Design:"));
        awaitEvaluation();
        assertThat(work().evaluation().ranking().winner()).isNull();
        assertThat(work().isUnsaved()).isFalse();
    }

    @Test
    void aNewInputIsNoProblemUntilItIsSavedUnused() throws IOException {
        open(Examples.design("'tasks': [{'name': 'Idle', 'score': {}}]"));

        hands.hit(Command.ADD_INPUT.shortcut());
        eventually(() -> assertThat(work().checkResults().findings()).hasSize(1));
        eventually(() ->
                assertThat(Showing.named("Health", JButton.class).getText()).isEqualTo("no problems"));

        hands.hit(Command.SAVE.shortcut());
        eventually(() ->
                assertThat(Showing.named("Health", JButton.class).getText()).isEqualTo("1 problem"));
        eventually(() -> assertThat(Showing.rows("Outline")).contains("new input, number, warning"));
    }

    @Test
    void aWarningAfterAnEditIsCountedAndTheDrawerStaysAwayUntilAskedFor() throws IOException {
        open(GUARD.withProfiles(List.of())
                .withTasks(GUARD.tasks().subList(0, 2))
                .withInputs(GUARD.inputs().subList(0, 1)));
        eventually(() ->
                assertThat(Showing.named("Health", JButton.class).getText()).endsWith("no problems"));
        select("Patrol");
        enter("Weight", "2");
        eventually(() ->
                assertThat(Showing.named("Health", JButton.class).getText()).endsWith("1 problem"));
        assertThat(ask(() -> Showing.components().map(JComponent::getName).toList()))
                .doesNotContain("Problems");

        click("Health");
        eventually(() -> assertThat(Showing.rows("Shares of wins")).containsExactly("Patrol, 100 %", "Rest, 0 %"));
        enter("Weight", "0.5");
        eventually(() ->
                assertThat(Showing.named("No problems", JLabel.class).getText()).contains("no problems"));
    }
}
