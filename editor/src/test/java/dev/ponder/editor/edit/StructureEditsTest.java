package dev.ponder.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.RandomDesigns;
import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Use;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.situation.Situation;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Tests inserting, moving and removing entries and group members. */
class StructureEditsTest {
    @Property(tries = 20, seed = "4")
    void reorderingKeepsEveryScore(@ForAll long seed) {
        Design original = RandomDesigns.design(seed);
        Situation situation = RandomDesigns.situation(original, seed);
        Random random = new Random(seed);
        for (Place from : RandomEdits.places(original)) {
            Place to = from.sibling(
                    random.nextInt(StructureEdits.siblings(original, from).size() + 1));
            if (from.section() != Section.DESIGN) {
                assertThat(StructureEdits.canMove(original, from, to)).isTrue();
                assertThat(byName(StructureEdits.move(original, from, to).design(), situation))
                        .containsExactlyInAnyOrderElementsOf(byName(original, situation));
            }
        }
    }

    private static List<String> byName(Design design, Situation situation) {
        return new Scorer(design)
                .rank(situation).rows().stream()
                        .map(row -> row.name() + " " + Scores.of(row))
                        .toList();
    }

    @Property(tries = 10, seed = "5")
    void aMoveLandsWhereItSaysAndLosesNothing(@ForAll long seed) {
        Design design = RandomDesigns.design(seed);
        List<Place> places = RandomEdits.places(design);
        for (Place from : places) {
            for (Place to : places) {
                if (StructureEdits.canMove(design, from, to)) {
                    EditResult moved = StructureEdits.move(design, from, to);
                    assertThat(moved.design().at(moved.place())).isSameAs(design.at(from));
                    assertThat(RandomEdits.places(moved.design()).size()).isEqualTo(places.size());
                }
            }
        }
    }

    @Test
    void aGroupCannotGoIntoItself() {
        Design design = Examples.design("'tasks': [{'name': 'Rest', 'score': {'of': [{'of': [{'of': []}]}]}}]");
        Place outer = new Place(Section.TASK, 0).child(0);
        assertThat(StructureEdits.canMove(design, outer, outer.child(0))).isFalse();
        assertThat(StructureEdits.canMove(design, outer, outer.child(0).child(0)))
                .isFalse();
        assertThat(StructureEdits.canMove(design, outer.child(0), outer)).isTrue();
    }

    @Property(tries = 40, seed = "6")
    void sharingAndOwnCopiesKeepEveryScore(@ForAll long seed) {
        Design design = RandomDesigns.design(seed);
        List<List<String>> scores = Scores.inScenarios(design);
        for (Place place : RandomEdits.places(design)) {
            if (!place.path().isEmpty()) {
                boolean isUse = design.at(place) instanceof Use;
                Design edited = (isUse ? NewEntries.unshare(design, place) : NewEntries.share(design, place)).design();
                assertThat(edited.at(place) instanceof Use).isNotEqualTo(isUse);
                assertThat(Examples.problems(edited)).isEmpty();
                assertThat(Scores.inScenarios(edited)).isEqualTo(scores);
            }
        }
    }

    @Test
    void anOwnCopyOfWhatIsMutedStaysMuted() {
        Design design = Examples.design("""
                'inputs': [{'name': 'noise', 'type': 'number'}],
                'considerations': [{'name': 'Loud', 'input': 'noise', 'muted': true}],
                'tasks': [{'name': 'Listen', 'score': {'of': [{'use': 'Loud'}]}}]
                """);
        Design own =
                NewEntries.unshare(design, new Place(Section.TASK, 0).child(0)).design();
        assertThat(Scores.of(own, Situation.DEFAULTS)).isEqualTo(Scores.of(design, Situation.DEFAULTS));
    }

    @Test
    void aDeletionDropsMereSettingsAndLeavesTheRestAsProblems() {
        Design design = Examples.design("""
                'tasks': [{'name': 'Rest', 'score': {}}, {'name': 'Patrol', 'score': {}}],
                'profiles': [{'name': 'Lazy', 'tasks': ['rest', 'Patrol'], 'multipliers': {'Rest': 2}}],
                'scenarios': [{'name': 'Night', 'expect': {'winner': 'Rest'}}]
                """);
        Place rest = new Place(Section.TASK, 0);
        assertThat(EntryUsages.of(design, rest))
                .containsExactly(new Place(Section.PROFILE, 0), new Place(Section.SCENARIO, 0));
        assertThat(Examples.problems(Deletion.delete(design, rest)))
                .singleElement()
                .asString()
                .contains("scenario 'Night'", "no goal 'Rest'");
    }
}
