package dev.ponder.editor.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Design;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests which differences between designs matter to a game. */
class DesignComparisonTest {
    @Test
    void theAnswerFollowsAChangeOfEitherDesignButNotOfItsScenarios() {
        DesignComparison comparison = new DesignComparison();
        Design other = TestWorkspace.GUARD.withTasks(List.of());
        assertThat(comparison.actAlike(TestWorkspace.GUARD, TestWorkspace.GUARD.withScenarios(List.of())))
                .isTrue();
        assertThat(comparison.actAlike(TestWorkspace.GUARD, other)).isFalse();
        assertThat(comparison.actAlike(TestWorkspace.GUARD, other)).isFalse();
        assertThat(comparison.actAlike(other, other)).isTrue();
    }
}
