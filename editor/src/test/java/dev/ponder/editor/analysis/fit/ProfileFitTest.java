package dev.ponder.editor.analysis.fit;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.RandomDesigns;
import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Profile;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.editor.analysis.ScenarioResult;
import dev.ponder.editor.disk.JsonEdit;
import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.situation.Situation;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Fits of designs with group curves, traits, bases and overrides, and fits within one profile. */
class ProfileFitTest {
    private static final int GUARD = 0;
    private static final int COWARD = 1;

    /** Flee scores 1 - health / 100, or for a Veteran 1 - health / 20. Fight scores 0.5. */
    private static Design design(String... scenarios) {
        return Examples.design("""
                'inputs': [{'name': 'health', 'type': 'number', 'max': 100}],
                'tasks': [{'name': 'Flee', 'score': {'of': [{'name': 'Hurt', 'input': 'health', 'curve': {'type': 'linear', 'from': 100, 'to': 0}}]}},
                          {'name': 'Fight', 'weight': 0.5, 'score': {}},
                          {'name': 'Pray', 'score': {'curve': {'type': 'linear', 'from': 1, 'to': 0.5}, 'of': [{'input': 'health'}]}},
                          {'name': 'Sleep', 'targets': ['bed'], 'claim': true, 'score': {}}],
                'profiles': [{'name': 'Guard'}, {'name': 'Coward', 'base': 'Guard'}, {'name': 'Recruit', 'base': 'Coward'},
                             {'name': 'Veteran', 'base': 'Guard', 'tasks': ['Flee', 'Fight'], 'overrides': [{'task': 'Flee', 'member': 'Hurt', 'curve': {'type': 'linear', 'from': 20, 'to': 0}}]}],
                'traits': [{'name': 'Brave', 'multipliers': {'Flee': 0.5}}, {'name': 'Godless', 'multipliers': {'Pray': 0}}],
                'scenarios': [%s]""".formatted(IntStream.range(0, scenarios.length)
                .mapToObj(i -> "{'name': 's" + i + "', " + scenarios[i] + "}")
                .collect(joining(", "))));
    }

    private static String wins(String goal, String profile, int health) {
        return "'profile': '%s', 'state': {'health': %s}, 'expect': {'winner': '%s'}".formatted(profile, health, goal);
    }

    private static Fit within(Design design, int profile) {
        return Fit.of(design, new FitScope(profile, Place.DESIGN), 1, () -> false, share -> {});
    }

    private static List<String> failures(Fit fit) {
        return fit.failures().stream().map(FitFailure::message).toList();
    }

    @Test
    void aProfileGetsOverridesWhereItsBaseWantsTheOpposite() {
        Design design = design(
                wins("Fight", "Guard", 60),
                wins("Flee", "Coward", 60),
                wins("Fight", "Recruit", 90),
                wins("Flee", "Veteran", 60));
        assertThat(Fit.of(design, 1).succeeded()).isFalse();
        Fit fit = within(design, COWARD);
        assertThat(fit.now()).map(ScenarioResult::passed).containsExactly(false, true, true, false);
        assertThat(fit.succeeded()).isTrue();
        Profile coward = fit.after().profiles().get(COWARD);
        assertThat(coward.overrides()).hasSize(1);
        assertThat(fit.after().replace(new Place(Section.PROFILE, COWARD), coward.withOverrides(List.of())))
                .isEqualTo(design);
        assertThat(DetunedSamples.failing(fit.after())).isEqualTo(1);
        assertThat(fit.scope().whom(new Catalog(design)))
                .isEqualTo("the profile \"Coward\" (and \"Recruit\", based on it)");
    }

    @Test
    void anotherProfilesOverrideStaysAndIsNamedWhenItIsInTheWay() {
        Design design = design(wins("Flee", "Veteran", 30));
        for (Fit fit : List.of(Fit.of(design, 1), within(design, GUARD))) {
            assertThat(failures(fit))
                    .containsExactly(
                            "\"s0\" can pass, but it takes numbers that the profile \"Veteran\" overrides; fit within that profile.");
        }
        assertThat(DetunedSamples.failing(within(design, 3).after())).isZero();
    }

    @Test
    void aTraitsFactorAndABaseScenarioCount() {
        Fit fit = Fit.of(
                design(wins("Flee", "Guard", 30), "'base': 's0', 'traits': ['Brave'], 'expect': {'winner': 'Flee'}"),
                1);
        assertThat(fit.was()).map(ScenarioResult::passed).containsExactly(true, false);
        assertThat(DetunedSamples.failing(fit.after())).isZero();
    }

    @Test
    void aGoalsOwnCurveMovesForEveryoneButNotForAProfile() {
        Design design = design(wins("Pray", "Guard", 60));
        Fit fit = Fit.of(design, 1);
        assertThat(DetunedSamples.failing(fit.after())).isZero();
        assertThat(fit.changes())
                .anySatisfy(change -> assertThat(change.path()).startsWith("tasks", "2", "score", "curve"));
        assertThat(failures(within(design, GUARD)))
                .containsExactly("\"s0\" can pass, but it takes numbers that a profile cannot override.");
    }

    @Test
    void aTakenTargetAndATraitOfZeroAreNamed() {
        Fit fit = Fit.of(
                design(
                        "'targets': [{'id': 'b', 'kind': 'bed', 'taken': true}], " + wins("Sleep", "Guard", 0),
                        "'traits': ['Godless'], " + wins("Pray", "Guard", 0)),
                1);
        assertThat(failures(fit))
                .satisfiesExactly(
                        first -> assertThat(first).contains("is taken there"),
                        second -> assertThat(second).contains("a trait multiplies \"Pray\" by 0"));
    }

    @Test
    void onRandomDesignsItChangesNobodyElseAndItsResultHoldsAsItIsWritten() {
        int mended = 0;
        for (long seed = 0; seed < Long.getLong("seeds", 40); seed++) {
            Design design = FitTest.withRandomExpectations(RandomDesigns.secondFormat(seed), seed);
            Catalog catalog = new Catalog(design);
            int profile = design.scenarios().stream()
                    .mapToInt(it -> catalog.profileOf(it.written()))
                    .max()
                    .orElse(-1);
            Fit fit = within(design, Math.max(0, profile));
            byte[] patched = JsonEdit.patch(
                    text(design).bytes(),
                    text(design).value().json(),
                    text(fit.after()).value().json());
            assertThat(DesignJson.read(new JsonText("patched", patched).value()))
                    .as("seed %s", seed)
                    .isEqualTo(fit.after());
            Scorer before = new Scorer(design);
            Scorer after = new Scorer(fit.after());
            assertThat(after.check().errors()).isEmpty();
            for (int i = 0; i < design.scenarios().size(); i++) {
                Scenario scenario = design.scenarios().get(i);
                if (fit.scope().covers(catalog, scenario)) {
                    boolean passes =
                            ScenarioResult.of(new PlanFinder(after), scenario).passed();
                    assertThat(passes)
                            .as("seed %s", seed)
                            .isEqualTo(fit.now().get(i).passed());
                    assertThat(passes || !(fit.succeeded() || fit.was().get(i).passed()))
                            .as("seed %s", seed)
                            .isTrue();
                    mended += passes && fit.was().get(i).failed() ? 1 : 0;
                }
                Situation plain = scenario.written()
                        .withProfile(
                                fit.scope().covers(catalog, scenario)
                                        ? null
                                        : scenario.written().profile());
                assertThat(after.rank(plain))
                        .as("seed %s", seed)
                        .hasToString(before.rank(plain).toString());
            }
        }
        assertThat(mended).isGreaterThan(3);
    }

    private static JsonText text(Design design) {
        return new JsonText("design", DesignJson.text(design));
    }
}
