package dev.ponder.editor.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Design;
import java.util.List;
import org.junit.jupiter.api.Test;

class DesignComparisonTest {
    @Test
    void theAnswerFollowsAChangeOfEitherDesignButNotOfItsScenarios() {
        DesignComparison likeness = new DesignComparison();
        Design other = Desk.GUARD.withTasks(List.of());
        assertThat(likeness.actAlike(Desk.GUARD, Desk.GUARD.withScenarios(List.of())))
                .isTrue();
        assertThat(likeness.actAlike(Desk.GUARD, other)).isFalse();
        assertThat(likeness.actAlike(Desk.GUARD, other)).isFalse();
        assertThat(likeness.actAlike(other, other)).isTrue();
    }
}
