package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Design;
import dev.ponder.editor.workspace.EditorState;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class FitWindowTest extends WindowFixture {
    private Design wishForPatrol() throws IOException {
        open(GUARD);
        pickFrom("Should win…", "Patrol");
        eventually(
                () -> assertThat(work().evaluation().scenarioResult(0).failed()).isTrue());
        return design();
    }

    private void awaitPreview() {
        eventually(() -> assertThat(Showing.rows("Fitted scenarios")).containsExactly("Evening, will pass"));
    }

    @Test
    void aFitIsPreviewedAcceptedAndUndoneInOneStep() throws IOException {
        Design wished = wishForPatrol();
        click("Fit all");
        awaitPreview();
        assertThat(design()).isEqualTo(wished);
        click("Accept");
        eventually(() -> assertThat(Showing.ranking()).startsWith("Patrol"));
        assertThat(work().undoName()).isEqualTo("Fit");
        choose(Command.UNDO);
        eventually(() -> assertThat(Showing.ranking()).startsWith("Rest"));
        assertThat(design()).isEqualTo(wished);
    }

    @Test
    void aFitOfTheSelectionIsNotOfferedOverAnEditAndDiscardLeavesNothing() throws IOException {
        wishForPatrol();
        select("Patrol");
        choose(Command.FIT_SELECTION);
        awaitPreview();
        eventually(() -> assertThat(Showing.text("Fit summary")).contains("1 number in \"Patrol\""));
        enter("Weight", "0.4");
        eventually(() -> assertThat(Showing.text("Fit summary")).contains("edited since"));
        eventually(() -> assertThat(Showing.components()).noneMatch(it -> "Accept".equals(it.getName())));
        EditorState edited = work();
        click("Discard");
        eventually(() -> assertThat(Showing.components()).noneMatch(it -> "Fit summary".equals(it.getName())));
        assertThat(work().history()).isEqualTo(edited.history());
    }
}
