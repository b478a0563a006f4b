package dev.ponder.editor.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.edit.Deletion;
import dev.ponder.editor.edit.Renames;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.Value;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Tests how the previewed situation follows edits and selection. */
class PreviewTest {
    private final Workspace workspace = new TestWorkspace(TestWorkspace.GUARD).workspace;

    private static Situation tried(String input, String option, String profile, String goal) {
        return new Situation(
                profile,
                List.of(),
                State.EMPTY.with(input, new Value.Scalar(90)).with("mood", new Value.Word(option)),
                List.of(),
                new GoalTarget(goal, null),
                List.of());
    }

    @Test
    void triedValuesFollowEachRenameAndItsUndo() {
        Situation before = tried("stamina", "wary", "Lazy", "Patrol");
        workspace.trySituation(situation -> before);
        workspace.edit("Rename", design -> Renames.rename(design, new Place(Section.INPUT, 0), "energy"));
        workspace.edit("Rename", design -> Renames.renameOption(design, new Place(Section.INPUT, 1), 1, "alert"));
        workspace.edit("Rename", design -> Renames.rename(design, new Place(Section.PROFILE, 0), "Idle"));
        workspace.edit("Rename", design -> Renames.rename(design, new Place(Section.TASK, 1), "Walk"));
        assertThat(workspace.now().situation()).isEqualTo(tried("energy", "alert", "Idle", "Walk"));
        assertThat(workspace.now().evaluation().ranking().best("Rest").score()).isCloseTo(0.1, within(1e-9));

        IntStream.range(0, 4).forEach(i -> workspace.undo());
        assertThat(workspace.now().situation()).isEqualTo(before);
    }

    @Test
    void theChosenScenarioIsFollowedWhenItMovesOrIsRenamed() {
        workspace.chooseScenario(1);
        workspace.edit(
                "Move",
                design -> StructureEdits.move(design, new Place(Section.SCENARIO, 1), new Place(Section.SCENARIO, 0))
                        .design());
        workspace.edit("Rename", design -> Renames.rename(design, new Place(Section.SCENARIO, 0), "Dusk"));
        assertThat(workspace.now().preview().kept(workspace.now().design()).name())
                .isEqualTo("Dusk");

        workspace.edit("Delete", design -> Deletion.delete(design, new Place(Section.SCENARIO, 0)));
        assertThat(workspace.now().preview().scenario()).isEqualTo(Preview.DEFAULTS);
    }

    @Test
    void anUpdateWritesTheTriedValuesIntoTheScenario() {
        Situation situation = tried("stamina", "wary", "Lazy", "Patrol");
        workspace.trySituation(before -> situation);
        assertThat(workspace.now().isUnsaved()).isFalse();

        ScenarioEdits.updateScenario(workspace);
        assertThat(workspace.now().design().scenarios().get(0).written()).isEqualTo(situation);
        assertThat(workspace.now().preview().tried()).isNull();
    }
}
