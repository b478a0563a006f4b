package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Design;
import dev.ponder.editor.workspace.EditorState;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Tests fitting a design to its scenarios in the window. */
class FitWindowTest extends WindowFixture {
    private Design wishForPatrol() throws IOException {
        open(GUARD);
        pickFrom("Should win…", "Patrol");
        eventually(() ->
                assertThat(state().evaluation().scenarioResult(0).failed()).isTrue());
        return design();
    }

    private void awaitPreview() {
        eventually(() -> assertThat(OnScreen.rows("Fitted scenarios")).containsExactly("Evening, will pass"));
    }

    @Test
    void aFitIsPreviewedAcceptedAndUndoneInOneStep() throws IOException {
        Design wished = wishForPatrol();
        click("Fit all");
        awaitPreview();
        assertThat(design()).isEqualTo(wished);
        click("Accept");
        eventually(() -> assertThat(OnScreen.ranking()).startsWith("Patrol"));
        assertThat(state().undoName()).isEqualTo("Fit");
        choose(Command.UNDO);
        eventually(() -> assertThat(OnScreen.ranking()).startsWith("Rest"));
        assertThat(design()).isEqualTo(wished);
    }

    @Test
    void aFitOfTheSelectionIsNotOfferedOverAnEditAndDiscardLeavesNothing() throws IOException {
        wishForPatrol();
        select("Patrol");
        choose(Command.FIT_SELECTION);
        awaitPreview();
        eventually(() -> assertThat(OnScreen.text("Fit summary")).contains("1 number in \"Patrol\""));
        enter("Weight", "0.4");
        eventually(() -> assertThat(OnScreen.text("Fit summary")).contains("edited since"));
        eventually(() -> assertThat(OnScreen.components()).noneMatch(it -> "Accept".equals(it.getName())));
        EditorState edited = state();
        click("Discard");
        eventually(() -> assertThat(OnScreen.components()).noneMatch(it -> "Fit summary".equals(it.getName())));
        assertThat(state().history()).isEqualTo(edited.history());
    }
}
