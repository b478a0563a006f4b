package dev.ponder.editor.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.design.Design;
import dev.ponder.design.Group;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.edit.Renames;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.program.Combiner;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Tests that the edited profile is the ranked one, and that it is followed through edits, undo and other files. */
class EditedProfileTest {
    private static final Design DESIGN = Examples.design("""
            'tasks': [{'name': 'Rest', 'score': {}}, {'name': 'Patrol', 'weight': 0.5, 'score': {}}],
            'profiles': [{'name': 'Lazy'}, {'name': 'Keen', 'overrides': [{'task': 'Patrol', 'weight': 2}]}],
            'scenarios': [{'name': 'Morning', 'profile': 'Lazy'}, {'name': 'Evening'}]
            """);
    private static final Place KEEN = new Place(Section.PROFILE, 1);

    private final Workspace workspace = new TestWorkspace(DESIGN).workspace;

    @BeforeEach
    void editForKeen() {
        workspace.editFor(KEEN.index());
    }

    private String winner() {
        assertThat(workspace.now().isEvaluated()).isTrue();
        return workspace.now().evaluation().ranking().winner().name();
    }

    @Test
    void itIsRankedInEveryScenarioAndChangesNone() {
        assertThat(winner()).isEqualTo("Patrol");
        workspace.chooseScenario(1);
        assertThat(winner()).isEqualTo("Patrol");
        assertThat(workspace.now().preview().tried()).isNull();
        assertThat(workspace.now().undoName()).isNull();
        workspace.editFor(Scorer.NO_PROFILE);
        assertThat(winner()).isEqualTo("Rest");
    }

    @Test
    void itIsFollowedWhenMovedAndRenamedAndBack() {
        workspace.make("Move", design -> StructureEdits.move(design, KEEN, KEEN.sibling(0)));
        workspace.edit("Rename", design -> Renames.rename(design, KEEN.sibling(0), "Eager"));
        assertThat(workspace.now().editedProfile()).isZero();
        assertThat(workspace.now().situation().profile()).isEqualTo("Eager");
        workspace.undo();
        workspace.undo();
        assertThat(workspace.now().editedProfile()).isEqualTo(1);
        assertThat(winner()).isEqualTo("Patrol");
    }

    @Test
    void deletingItGoesBackToEveryoneButDeletingAnotherDoesNot() {
        workspace.edit("Delete", design -> StructureEdits.remove(design, KEEN.sibling(0)));
        assertThat(workspace.now().overrides().name()).isEqualTo("Keen");
        workspace.undo();
        workspace.edit("Delete", design -> StructureEdits.remove(design, KEEN));
        assertThat(workspace.now().isEditingProfile()).isFalse();
        workspace.undo();
        assertThat(workspace.now().isEditingProfile()).isFalse();
    }

    @Test
    void anOverrideFollowsItsMemberThroughAnEditButNotIntoAnotherDesign() {
        Place group = new Place(Section.TASK, 0).child(0);
        workspace.make("Add", design -> StructureEdits.insert(design, group, Group.EMPTY));
        workspace.toggleMuted();
        Design relabelled = workspace.now().design().replace(group, Group.EMPTY.withCombiner(Combiner.MAX));
        workspace.edit("Change Combiner", design -> relabelled);
        assertThat(workspace.now().edited().design().member(group).muted()).isTrue();
        workspace.undo();
        workspace.replaceDesign("Reload from Disk", relabelled);
        assertThat(workspace.now().design()).isEqualTo(relabelled);
    }

    @Test
    void openingAFileGoesBackToEveryone() {
        workspace.open(Document.unsaved("again", DESIGN), DESIGN);
        assertThat(workspace.now().isEditingProfile()).isFalse();
        assertThat(winner()).isEqualTo("Rest");
    }
}
