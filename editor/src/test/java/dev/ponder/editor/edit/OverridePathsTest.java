package dev.ponder.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.ProfileOverride;
import dev.ponder.design.Section;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.situation.Situation;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests that an edit for everyone leaves each profile's overrides on their members. */
class OverridePathsTest {
    private static final Place FLEE = new Place(Section.TASK, 0);
    private static final Place WOUNDS = FLEE.child(0);
    private static final Design GUARDS = Examples.design("""
            'inputs': [{'name': 'wounds', 'type': 'number', 'default': 0.5}],
            'considerations': [{'name': 'Night', 'of': [{'name': 'Dark', 'of': []}]}],
            'tasks': [{'name': 'Flee', 'score': {'of': [{'input': 'wounds'}, {'of': []}, {'use': 'Night'}]}}],
            'profiles': [{'name': 'Coward', 'overrides': [{'task': 'Flee', 'member': 'wounds', 'curve': {'type': 'step', 'threshold': 0.1}},
              {'use': 'Night', 'member': 'Dark', 'curve': {'type': 'linear', 'from': 0, 'to': 4}}]}]""");

    private static double cowardsScore(Design design) {
        assertThat(Examples.problems(design)).isEmpty();
        return new Scorer(design)
                .rank(Situation.DEFAULTS.withProfile("Coward"))
                .rows()
                .get(0)
                .score();
    }

    static Stream<Design> edits() {
        Consideration wounds = (Consideration) GUARDS.at(WOUNDS);
        Place night = FLEE.child(2);
        return Stream.of(
                Renames.rename(GUARDS, WOUNDS, "Hurt"),
                Renames.rename(GUARDS, new Place(Section.INPUT, 0), "damage"),
                Renames.rename(GUARDS, FLEE, "Run"),
                Renames.rename(GUARDS, night, "Evening"),
                StructureEdits.move(GUARDS, WOUNDS, FLEE.child(1).child(0)).design(),
                StructureEdits.insert(GUARDS, WOUNDS, wounds.withMuted(true)).design(),
                NewEntries.share(GUARDS, WOUNDS).design(),
                OverridePaths.copied(NewEntries.unshare(GUARDS, night).design(), new Place(Section.SHARED, 0), night));
    }

    @ParameterizedTest
    @MethodSource("edits")
    void anOverrideFollowsItsMember(Design edited) {
        assertThat(cowardsScore(OverridePaths.follow(GUARDS, edited)))
                .isEqualTo(cowardsScore(GUARDS))
                .isEqualTo(0.25);
    }

    @Test
    void deletingAMemberNamesTheProfileAndDropsItsOverride() {
        assertThat(EntryUsages.of(GUARDS, WOUNDS)).containsExactly(new Place(Section.PROFILE, 0));
        Design deleted = OverridePaths.follow(GUARDS, Deletion.delete(GUARDS, WOUNDS));

        assertThat(deleted.profiles().get(0).overrides())
                .extracting(ProfileOverride::use)
                .containsExactly("Night");
    }

    @Test
    void anOverrideWaitsForAMemberThatWasCut() {
        Design cut = OverridePaths.follow(GUARDS, StructureEdits.remove(GUARDS, WOUNDS));

        assertThat(cowardsScore(StructureEdits.insert(cut, FLEE.child(2), GUARDS.at(WOUNDS))
                        .design()))
                .isEqualTo(0.25);
    }
}
