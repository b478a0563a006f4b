package dev.ponder.editor.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Tests the workspace while an evaluation is late. */
class SlowEvaluationTest {
    private final TestWorkspace fixture = new TestWorkspace(TestWorkspace.GUARD);
    private final Workspace workspace = fixture.workspace;
    private final List<Double> patrolScoresShown = new ArrayList<>();

    @BeforeEach
    void slowDown() {
        fixture.slow = true;
        workspace.listen(state -> patrolScoresShown.add(
                state.evaluation().ranking().best("Patrol").score()));
    }

    private void weighPatrol(double weight) {
        Task patrol = TestWorkspace.GUARD.tasks().get(1);
        workspace.edit(
                "Change Weight",
                design -> design.replace(
                        new Place(Section.TASK, 1),
                        patrol.withSettings(patrol.settings().withWeight(weight))));
    }

    private void finishAll() {
        while (!fixture.heldBack.isEmpty()) {
            fixture.heldBack.remove().run();
        }
    }

    @Test
    void theEditShowsAtOnceAndItsRankingFollows() {
        weighPatrol(0.9);
        assertThat(workspace.now().isUnsaved()).isTrue();
        assertThat(workspace.now().isEvaluated()).isFalse();

        finishAll();
        assertThat(workspace.now().isEvaluated()).isTrue();
        assertThat(patrolScoresShown).containsExactly(0.5, 0.5, 0.9);
    }

    @Test
    void editsMadeMeanwhileAreSkippedForTheLast() {
        DoubleStream.of(0.6, 0.7, 0.8, 0.9).forEach(this::weighPatrol);
        finishAll();
        assertThat(patrolScoresShown).doesNotContain(0.7, 0.8).endsWith(0.9);
    }

    @Test
    void aLateResultIsDroppedWhenANewerOneIsReady() {
        weighPatrol(0.6);
        weighPatrol(0.9);
        fixture.slow = false;
        finishAll();
        assertThat(patrolScoresShown).doesNotContain(0.6).endsWith(0.9);
    }

    @Test
    void theResultOfAnEditThatWasUndoneIsDropped() {
        weighPatrol(0.9);
        workspace.undo();
        finishAll();
        assertThat(patrolScoresShown).containsOnly(0.5);
        assertThat(workspace.now().isEvaluated()).isTrue();
    }

    @Test
    void theWinnerOfAnOutOfDateRankingIsNotKept() {
        weighPatrol(0.9);
        ScenarioEdits.expectWinner(workspace);
        ScenarioEdits.keepAsScenario(workspace);
        assertThat(workspace.now().design().scenarios().get(0).expect().winner())
                .isEqualTo("Patrol");
        assertThat(workspace.now().design().scenarios().get(2).name()).isEqualTo("Time to Patrol");
    }
}
