package dev.ponder.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.design.Catalog;
import dev.ponder.design.Profile;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Tests that a profile with a base keeps only what differs from it. */
class ProfileEditsTest {
    private static final Catalog CATALOG = new Catalog(Examples.design("""
            'tasks': [{'name': 'Rest', 'score': {}}, {'name': 'Patrol', 'score': {}}],
            'profiles': [{'name': 'Lazy', 'tasks': ['Rest'], 'multipliers': {'rest': 2}, 'variety': 0.2},
                         {'name': 'Sleepy', 'base': 'Lazy'}, {'name': 'Asleep', 'base': 'sleepy'},
                         {'name': 'Hen', 'base': 'Egg'}, {'name': 'Egg', 'base': 'Hen'}]
            """));
    private static final Profile SLEEPY = CATALOG.profile("Sleepy");

    @Test
    void noBaseThatIsOfferedLeadsBackToTheProfile() {
        assertThat(ProfileEdits.possibleBases(CATALOG, SLEEPY)).containsExactly("Lazy", "Hen", "Egg");
    }

    @Test
    void aUsualValueIsWrittenIfTheBaseHasAnother() {
        assertThat(ProfileEdits.withMultiplier(CATALOG, SLEEPY, "Rest", 1).multipliers())
                .containsEntry("Rest", 1.0);
        assertThat(ProfileEdits.withVariety(CATALOG, SLEEPY, 0).variety()).isZero();
        assertThat(ProfileEdits.withGoal(CATALOG, SLEEPY, "Patrol", true).tasks())
                .containsExactly("Rest", "Patrol");
    }

    @Test
    void anInheritedValueIsNotWritten() {
        Profile changed = SLEEPY.withTasks(List.of("Rest", "Patrol"))
                .withMultipliers(Map.of("REST", 3.0))
                .withVariety(0.5);
        changed = ProfileEdits.withGoal(CATALOG, changed, "Patrol", false);
        changed = ProfileEdits.withMultiplier(CATALOG, changed, "Rest", 2);
        assertThat(ProfileEdits.withVariety(CATALOG, changed, 0.2)).isEqualTo(SLEEPY);
    }
}
