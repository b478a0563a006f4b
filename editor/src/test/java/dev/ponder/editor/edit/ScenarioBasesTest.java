package dev.ponder.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.RandomDesigns;
import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Scenario;
import dev.ponder.editor.Village;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.situation.Situation;
import dev.ponder.situation.TargetState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Tests what a scenario says of its own once it has a base. */
class ScenarioBasesTest {
    private static final Catalog VILLAGE = new Catalog(Village.DESIGN);
    private static final Scenario NOON = VILLAGE.scenario("Noon");

    @Test
    void onlyTheDifferencesAreWritten() {
        Situation whole = VILLAGE.situation(NOON);

        assertThat(ScenarioBases.withSituation(VILLAGE, NOON, whole)).isEqualTo(NOON);
        assertThat(SituationField.differences(ScenarioBases.inherited(VILLAGE, NOON), whole))
                .map(SituationField::label)
                .containsExactly("traits", "hunger", "bed · taken");
    }

    @Test
    void aNewBaseDoesNotChangeWhatTheScenarioLeftAtItsDefault() {
        Scenario based = ScenarioBases.withBase(
                VILLAGE,
                new Scenario("Dusk", Examples.situation("{'targets': [{'id': 'bed', 'kind': 'bed'}]}")),
                "Noon");

        assertThat(based.written())
                .isEqualTo(Examples.situation("{'state': {'hunger': 20}, 'targets': [{'id': 'bed', 'taken': false}]}"));
        assertThat(based.cleared()).containsExactlyInAnyOrder(Scenario.Key.PROFILE, Scenario.Key.TRAITS);
        assertThat(VILLAGE.situation(based).targets()).map(TargetState::id).containsExactly("inn", "bed");
    }

    @Test
    void noBaseIsOfferedThatWouldMakeALoop() {
        assertThat(ScenarioBases.candidates(VILLAGE, VILLAGE.scenario("Morning")))
                .isEmpty();
        assertThat(ScenarioBases.candidates(VILLAGE, NOON)).containsExactly("Morning");
    }

    @Test
    void aScenarioInALoopOrWithAnUnknownBaseKeepsItsValues() {
        Catalog broken = new Catalog(Examples.design("""
                'inputs': [{'name': 'x', 'type': 'number'}, {'name': 'y', 'type': 'number'}],
                'scenarios': [{'name': 'A', 'base': 'B', 'state': {'x': 1}}, {'name': 'B', 'base': 'A', 'state': {'y': 1}},
                              {'name': 'C', 'base': 'Gone', 'state': {'x': 1}}]
                """));

        assertThat(broken.design().scenarios())
                .allSatisfy(scenario -> assertThat(
                                ScenarioBases.withSituation(broken, scenario, broken.situation(scenario)))
                        .isEqualTo(scenario));
    }

    @Property(tries = 100, seed = "7")
    void settingAndDroppingABaseKeepsTheRanking(@ForAll long seed) {
        Design design = RandomDesigns.secondFormat(seed);
        Situation inherited = RandomDesigns.situation(design, seed + 1);
        Situation drawn = RandomDesigns.situation(design, seed + 2);
        // A scenario can only add targets after its base's.
        Situation whole = drawn.withTargets(IntStream.range(
                        0, Math.max(drawn.targets().size(), inherited.targets().size()))
                .mapToObj(i -> (i < drawn.targets().size() ? drawn : inherited)
                        .targets()
                        .get(i)
                        .withId(
                                i < inherited.targets().size()
                                        ? inherited.targets().get(i).id()
                                        : "own " + i))
                .toList());
        Scorer scorer = new Scorer(design.withScenarios(List.of(new Scenario("Base", inherited))));
        Catalog catalog = scorer.catalog();

        Scenario based = ScenarioBases.withBase(catalog, new Scenario("Own", whole), "Base");
        Scenario dropped = ScenarioBases.withBase(catalog, based, null);

        assertThat(based.base()).isEqualTo("Base");
        assertThat(scorer.rank(catalog.situation(based)))
                .hasToString(scorer.rank(whole).toString());
        assertThat(dropped.written()).isEqualTo(catalog.situation(based));
    }

    @Property(tries = 100, seed = "8")
    void revertingEveryDifferenceLeavesNone(@ForAll long seed) {
        Design design = RandomDesigns.secondFormat(seed);
        Situation inherited = RandomDesigns.situation(design, seed + 1);
        Situation whole = RandomDesigns.situation(design, seed + 2);

        // Removing a target also removes the current and cooling goals that name it, so those are reverted last.
        List<SituationField> fields = new ArrayList<>(SituationField.differences(inherited, whole));
        Collections.reverse(fields);
        for (SituationField field : fields) {
            whole = field.copy(inherited, whole);
        }

        assertThat(SituationField.differences(inherited, whole)).isEmpty();
    }
}
