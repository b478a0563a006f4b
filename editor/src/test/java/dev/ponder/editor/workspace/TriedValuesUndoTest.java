package dev.ponder.editor.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.situation.Value;
import org.junit.jupiter.api.Test;

/** Tests undoing changes to the previewed values. */
class TriedValuesUndoTest {
    private final Workspace workspace = new TestWorkspace(TestWorkspace.GUARD).workspace;

    private void tryStamina(double stamina) {
        workspace.trySituation(
                situation -> situation.withState(situation.state().with("stamina", new Value.Scalar(stamina))));
    }

    @Test
    void undoTakesBackTriedValuesBeforeTheLastEdit() {
        workspace.edit("Rename", design -> design.withName("Night"));
        tryStamina(90);
        assertThat(workspace.now().undoName()).isEqualTo("Tried Values");

        workspace.undo();

        assertThat(workspace.now().preview().tried()).isNull();
        assertThat(workspace.now().design().name()).isEqualTo("Night");
        assertThat(workspace.now().undoName()).isEqualTo("Rename");
    }

    @Test
    void undoBringsBackValuesThatAnotherScenarioReplaced() {
        tryStamina(90);
        workspace.chooseScenario(1);

        workspace.undo();

        assertThat(workspace.now().preview().scenario()).isZero();
        assertThat(workspace.now().situation().state().get("stamina")).isEqualTo(new Value.Scalar(90));
    }

    @Test
    void undoAfterKeepingAScenarioRemovesIt() {
        tryStamina(90);
        ScenarioEdits.keepAsScenario(workspace);
        assertThat(workspace.now().situation().state().get("stamina")).isEqualTo(new Value.Scalar(90));

        workspace.undo();

        assertThat(workspace.now().design()).isEqualTo(TestWorkspace.GUARD);
    }
}
