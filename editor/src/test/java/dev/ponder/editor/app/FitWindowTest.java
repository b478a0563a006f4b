package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Design;
import dev.ponder.design.Expectation;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.workspace.EditorState;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests fitting a design to its scenarios in the window. */
class FitWindowTest extends WindowFixture {
    private Design wishForPatrol() throws IOException {
        open(GUARD);
        pickFrom("Expect another…", "Patrol");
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
    void aFitForOneProfileSaysSoAndWritesOnlyItsOverrides() throws IOException {
        Design guards = ProfileWindowTest.GUARDS;
        Design design = guards.withScenarios(
                List.of(guards.scenarios().get(1).withExpect(Expectation.NONE.withWinner("Fight"))));
        open(design);
        pick("Editing for", "Guard");
        click("Fit all");
        eventually(() -> assertThat(OnScreen.text("Fit summary"))
                .startsWith("Changing")
                .contains("for the profile \"Guard\" (and \"Coward\", based on it)"));
        pick("Editing for", "Coward");
        eventually(() -> assertThat(OnScreen.text("Fit summary")).startsWith("This fit was for the profile \"Guard\""));
        click("Fit again");
        eventually(() -> assertThat(OnScreen.text("Fit summary")).contains("for the profile \"Coward\" passes"));
        click("Accept");
        eventually(() -> assertThat(OnScreen.ranking()).startsWith("Fight"));
        assertThat(design().replace(
                                new Place(Section.PROFILE, 1), guards.profiles().get(1)))
                .isEqualTo(design);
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
