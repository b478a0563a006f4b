package dev.ponder.editor.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.RandomDesigns;
import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.edit.RandomEdits;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Tests undo and redo. */
class UndoTest {
    private static final int EDITS = 30;

    private final Workspace workspace = new TestWorkspace(TestWorkspace.GUARD).workspace;

    @Property(tries = 40, seed = "1")
    void anyRunOfEditsUndoesToTheStartAndRedoesToTheEnd(@ForAll long seed) {
        Workspace edited = new TestWorkspace(RandomDesigns.design(seed)).workspace;
        RandomEdits edits = new RandomEdits(seed);
        List<Design> designs = new ArrayList<>(List.of(edited.now().design()));
        while (designs.size() <= EDITS) {
            edited.make("Edit " + designs.size(), edits::next);
            if (!edited.now().design().equals(designs.get(designs.size() - 1))) {
                designs.add(edited.now().design());
            }
        }
        for (int step = EDITS; step > 0; step--) {
            assertThat(edited.now().history().undoName()).isEqualTo("Edit " + step);
            edited.undo();
            assertShows(edited.now(), designs.get(step - 1));
        }
        assertThat(edited.now().history().undoName()).isNull();
        assertThat(edited.now().isUnsaved()).isFalse();
        for (int step = 1; step <= EDITS; step++) {
            edited.redo();
            assertShows(edited.now(), designs.get(step));
        }
        assertThat(edited.now().history().redoName()).isNull();
    }

    private static void assertShows(EditorState state, Design design) {
        assertThat(state.design()).isEqualTo(design);
        assertThat(state.evaluation().design()).isSameAs(state.design());
        assertThat(state.selected()).isNotNull();
    }

    @Property(tries = 40, seed = "2")
    void afterAnyRunOfEditsTheDesignSavesAndReopensTheSame(@ForAll long seed) {
        Design design = RandomDesigns.design(seed);
        RandomEdits edits = new RandomEdits(seed);
        for (int i = 0; i < EDITS; i++) {
            design = edits.next(design).design();
            assertThat(DesignJson.read(new JsonText("saved", DesignJson.text(design)).value()))
                    .isEqualTo(design);
        }
    }

    @Test
    void anEditThatChangesNothingIsNoStep() {
        workspace.edit("Rename", design -> design.withName(design.name()));
        assertThat(workspace.now().history().undoName()).isNull();
    }

    @Test
    void anEditAfterAnUndoDropsTheRedo() {
        workspace.edit("Rename", design -> design.withName("one"));
        workspace.undo();
        workspace.edit("Change Note", design -> design.withNote("two"));
        assertThat(workspace.now().history().redoName()).isNull();
        assertThat(workspace.now().design()).isEqualTo(TestWorkspace.GUARD.withNote("two"));
    }

    @Test
    void undoSelectsWhatWasSelectedBefore() {
        Place mood = new Place(Section.INPUT, 1);
        workspace.select(mood);
        workspace.make("Add Goal", NewEntries::addGoal);
        workspace.undo();
        assertThat(workspace.now().selection()).isEqualTo(mood);
        workspace.redo();
        assertThat(workspace.now().selected().name()).isEqualTo("New goal");
    }

    @Test
    void textInAFieldIsCommittedBeforeTheNextEdit() {
        workspace.setPendingEdit(() -> workspace.edit("Rename", design -> design.withName("typed")));
        workspace.edit("Change Note", design -> design.withNote(design.name()));
        assertThat(workspace.now().design().note()).isEqualTo("typed");
    }
}
