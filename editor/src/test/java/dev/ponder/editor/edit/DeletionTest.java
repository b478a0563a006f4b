package dev.ponder.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.RandomDesigns;
import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Profile;
import dev.ponder.design.Section;
import dev.ponder.situation.Situation;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Tests what becomes of the references to something that is deleted. */
class DeletionTest {
    @Property(tries = 40, seed = "4")
    void whatWasBasedOnADeletedProfileOrScenarioRanksAsBefore(@ForAll long seed) {
        Design design = RandomDesigns.secondFormat(seed);
        List<List<String>> scores = Scores.inScenarios(design);
        for (int i = 0; i < scores.size(); i++) {
            List<List<String>> others = new ArrayList<>(scores);
            others.remove(i);
            assertThat(Scores.inScenarios(Deletion.delete(design, new Place(Section.SCENARIO, i))))
                    .isEqualTo(others);
        }
        for (int i = 0; i < design.profiles().size(); i++) {
            Design deleted = Deletion.delete(design, new Place(Section.PROFILE, i));
            for (Profile profile : deleted.profiles()) {
                Situation situation = RandomDesigns.situation(design, seed).withProfile(profile.name());
                assertThat(Scores.of(deleted, situation)).isEqualTo(Scores.of(design, situation));
            }
        }
    }

    @Test
    void aFormulaThatLosesAnInputBecomesAProblemAndDefaultsGoWithIt() {
        Design design = Examples.design("""
                'inputs': [{'name': 'gold', 'type': 'number'}, {'name': 'rich', 'type': 'boolean', 'formula': 'gold > 9'}],
                'profiles': [{'name': 'Heir', 'state': {'gold': 50}}]""");
        Place gold = new Place(Section.INPUT, 0);

        assertThat(EntryUsages.of(design, gold))
                .containsExactly(new Place(Section.INPUT, 1), new Place(Section.PROFILE, 0));
        assertThat(Examples.problems(Deletion.delete(design, gold)))
                .hasSize(1)
                .allMatch(problem -> problem.contains("there is no input 'gold'"));
    }

    @Test
    void aScenarioThatLosesItsOnlyTraitDoesNotTakeItsBases() {
        Design deleted = Deletion.delete(Examples.design("""
                'traits': [{'name': 'Shy'}, {'name': 'Bold'}],
                'scenarios': [{'name': 'A', 'traits': 'Bold'}, {'name': 'B', 'base': 'A', 'traits': 'Shy'}]"""), new Place(Section.TRAIT, 0));

        assertThat(new Catalog(deleted).situation(deleted.scenarios().get(1)).traits())
                .isEmpty();
    }
}
