package dev.ponder.editor.analysis.check;

import static dev.ponder.editor.analysis.check.Designs.IDLE;
import static dev.ponder.editor.analysis.check.Designs.X;
import static dev.ponder.editor.analysis.check.Designs.above;
import static dev.ponder.editor.analysis.check.Designs.assertOne;
import static dev.ponder.editor.analysis.check.Designs.below;
import static dev.ponder.editor.analysis.check.Designs.check;
import static dev.ponder.editor.analysis.check.Designs.goal;
import static dev.ponder.editor.analysis.check.Designs.ramp;
import static dev.ponder.editor.analysis.check.Designs.warnings;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.RandomDesigns;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.explain.Ranking;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.Scorers;
import dev.ponder.program.Expression;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ExpressionEvaluator;
import dev.ponder.score.ScoringContext;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The checks on designs with formulas, group curves, kinds, claims, overrides and traits. */
class SecondFormatChecksTest {
    private static final String RISING = ramp("x", 0, 100);
    private static final String TWINS =
            IDLE + "," + goal("Eat", "", RISING) + "," + goal("Nibble", "'weight': 0.9", RISING);

    /** Returns x, and the derived input f with the default axis of 0 to 1. */
    private static String derived(String type, String formula) {
        return X + ", {'name': 'f', 'type': '%s', 'formula': '%s'}".formatted(type, formula.replace("'", "\\u0027"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"x * 10", "1 / (x - 50)", "if(x == 37.25, 1000, 0)", "count('wolf', x > 1)", "least('wolf', x)"})
    void aDerivedInputMayLeaveItsAxis(String formula) {
        assertThat(warnings(derived("number", formula), IDLE + "," + goal("Go", "", above("f", 900))))
                .isEmpty();
    }

    @Test
    void whatAFormulaCannotReachIsReported() {
        assertThat(warnings(derived("number", "x / 100"), IDLE + "," + goal("Go", "", above("f", 50))))
                .satisfiesExactly(
                        never -> assertThat(never).contains("task 'Go'", "always scores 0"),
                        flat -> assertThat(flat).contains("flat at 0 for all that f can come to"));
        assertThat(warnings(derived("boolean", "x > 100"), IDLE + "," + goal("Go", "", "{'input': 'f'}")))
                .hasSize(2)
                .last()
                .asString()
                .contains("f is always false");
        assertOne(
                warnings(derived("number", "x / 100"), IDLE + "," + goal("Go", "'weight': 0.2", "{'input': 'f'}")),
                "at most 0.2");
    }

    @Test
    void aProfileOrAKindMayGiveAValueOutsideTheRange() {
        assertThat(warnings(
                        X,
                        IDLE + "," + goal("Go", "", above("x", 150)),
                        "'profiles': [{'name': 'Giant', 'state': {'x': 200}}]"))
                .isEmpty();
        assertThat(warnings(
                        "{'name': 'target.x', 'type': 'number'}",
                        IDLE + "," + goal("Go", "'targets': ['inn']", above("target.x", 2)),
                        "'kinds': [{'name': 'inn', 'state': {'x': 3}}]"))
                .isEmpty();
    }

    @Test
    void aGroupsCurveBoundsItsScore() {
        String lifted =
                "{'curve': {'type': 'linear', 'from': 0.1, 'to': 0}, 'of': [{'input': 'x', 'curve': {'type': 'linear', 'from': 0, 'to': 100, 'high': 0.1}}]}";
        assertThat(warnings(X, IDLE + "," + goal("Go", "", lifted))).isEmpty();
        String capped = "{'curve': {'type': 'linear', 'from': 0, 'to': 1, 'high': 0.2}, 'of': [" + RISING + "]}";
        assertOne(warnings(X, IDLE + "," + goal("Go", "", capped)), "at most 0.2");
        String flat = "{'curve': {'type': 'linear', 'from': 50, 'to': 10}, 'of': [" + RISING + "]}";
        assertOne(warnings(X, goal("Go", "", flat)), "flat at 1 from 0 to 1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'traits': [{'name': 'Picky', 'multipliers': {'Nibble': 1.1112}}]",
                "'traits': [{'name': 'Full', 'multipliers': {'Eat': 0.5}}]",
                "'profiles': [{'name': 'P', 'overrides': [{'task': 'Nibble', 'priority': 1, 'minScore': 0.89999}]}]",
                "'profiles': [{'name': 'P', 'overrides': [{'task': 'Eat', 'cooldown': 5}]}]",
                "'profiles': [{'name': 'P', 'overrides': [{'task': 'Nibble', 'member': 'x', 'curve': {'type': 'gaussian', 'mean': 3, 'sigma': 0.0001}}]}]",
                "'profiles': [{'name': 'P', 'tasks': ['Idle']}], 'traits': [{'name': 'Picky', 'tasks': ['Nibble']}]"
            })
    void aGoalThatWinsOnlyWithATraitOrAnOverrideHasWon(String more) {
        assertThat(warnings(X, TWINS, more)).isEmpty();
    }

    @Test
    void aRivalsTargetMayBeTaken() {
        String spare = goal("Spare", "'targets': ['bed'], 'weight': 0.5");
        assertThat(warnings("", IDLE + "," + goal("Sleep", "'targets': ['bed'], 'claim': true") + "," + spare))
                .isEmpty();
        assertOne(warnings("", IDLE + "," + goal("Sleep", "'targets': ['bed']") + "," + spare), "task 'Spare'");
    }

    @Test
    void anExampleOfNoWinnerHasTheTraitAndTheTargetThatItTakes() {
        Scorer scorer = Scorers.of(
                "'inputs': [" + derived("number", "count('wolf', x > 10)") + "], 'tasks': [" + IDLE + ","
                        + goal("Graze", "", below("f", 1))
                        + "], 'traits': [{'name': 'Tall', 'multipliers': {'Graze': 2}}, {'name': 'Busy', 'multipliers': {'Idle': 0}}]");
        assertThat(check(scorer.design()).findings()).singleElement().satisfies(finding -> {
            assertThat(finding.problem().message())
                    .contains("the trait \"Busy\", the target \"wolf")
                    .doesNotContain("Tall");
            assertThat(scorer.rank(finding.example()).winner()).isNull();
        });
    }

    @Test
    void aProfilesValueIsAConstantUnlessAScenarioSetsIt() {
        String keys = "'inputs': [" + X + "], 'tasks': [" + IDLE + "," + goal("Go", "", above("x", 50)) + ","
                + goal("Other", "'weight': 9")
                + "], 'profiles': [{'name': 'P', 'tasks': ['Go', 'Idle'], 'state': {'x': 10}}, {'name': 'Q', 'tasks': ['Other']}]";
        ToIntFunction<String> wins = more -> check(Examples.design(keys + more)).shares().goals().stream()
                .filter(share -> share.goal().equals("Go"))
                .mapToInt(WinShares.Share::wins)
                .sum();
        assertThat(wins.applyAsInt("")).isZero();
        assertThat(wins.applyAsInt(", 'scenarios': [{'name': 's', 'profile': 'P', 'state': {'x': 20}}]"))
                .isGreaterThan(300);
        assertThat(check(Examples.design(keys)).findings()).isEmpty();
    }

    @Test
    void unusedFormulasKindsAndTraitsAreReported() {
        assertThat(warnings(
                        derived("number", "x + count('wolf')"),
                        IDLE,
                        "'kinds': [{'name': 'wolf'}, {'name': 'bed'}]",
                        "'traits': [{'name': 'Tall', 'tasks': ['Idle'], 'multipliers': {'Idle': 1}}]"))
                .map(warning -> warning.substring(0, warning.indexOf(": it is unused")))
                .containsExactly("input 'f'", "kind 'bed'", "trait 'Tall'");
    }

    @Test
    void aBrokenFormulaStillUsesItsInputs() {
        assertThat(check(Examples.design("'inputs': [" + derived("number", "x +") + "], 'tasks': ["
                                + goal("Go", "", "{'input': 'f'}") + "]"))
                        .findings())
                .isEmpty();
    }

    @Test
    void aFormulasKindMayBeATypo() {
        String tasks = IDLE + "," + goal("Hide", "", RISING, "{'input': 'f'}") + ","
                + goal("Hunt", "'targets': ['wolf']", RISING);
        assertOne(
                warnings(derived("number", "count('wofl')"), tasks.replace("'Hunt',", "'Hunt', 'weight': 0.5,")),
                "input 'f'",
                "did you mean 'wolf'");
    }

    @Test
    void anOverridesWeightMayBeIgnored() {
        assertOne(
                warnings(
                        X,
                        IDLE + "," + goal("Go", "", RISING),
                        "'profiles': [{'name': 'P', 'overrides': [{'task': 'Go', 'member': 'x', 'weight': 3}]}]"),
                "profile 'P'",
                "weight of 3 is ignored");
    }

    @Test
    void noGoalIsReportedThatWinsInAnotherSampleAndExamplesHold() {
        int reported = 0;
        for (long seed = 0; seed < Long.getLong("seeds", 20); seed++) {
            Scorer scorer = new Scorer(RandomDesigns.secondFormat(seed));
            Set<Place> winners = new HashSet<>();
            SituationSampler sampler = new SituationSampler(new ScoreBounds(scorer), new SplittableRandom(seed + 2));
            List<ProfileGoals> profiles = ProfileGoals.all(scorer);
            for (int i = 0; i < 1500; i++) {
                SituationSample sample =
                        sampler.next(profiles.get(i % profiles.size()).index(), ScoringContext.NO_TASK);
                Ranking ranking = scorer.rank(sample.context());
                if (i < 50) {
                    assertThat(scorer.rank(sample.situation(scorer)))
                            .as("seed %s", seed)
                            .hasToString(ranking.toString());
                }
                if (ranking.winner() != null) {
                    winners.add(new Place(Section.TASK, ranking.winner().task()));
                }
            }
            for (Finding finding : CheckResults.of(scorer).findings()) {
                if (finding.problem().message().contains("never won")) {
                    reported++;
                    assertThat(winners)
                            .as("seed %s: %s", seed, finding)
                            .doesNotContain(finding.problem().place());
                }
                assertThat(
                                finding.example() == null
                                        ? null
                                        : scorer.rank(finding.example()).winner())
                        .as("seed %s", seed)
                        .isNull();
            }
        }
        assertThat(reported).isPositive();
    }

    @Test
    void aDerivedInputStaysWithinItsBounds() {
        for (long seed = 0; seed < Long.getLong("seeds", 100); seed++) {
            Scorer scorer = new Scorer(RandomDesigns.secondFormat(seed));
            FreeInputs free = new FreeInputs(scorer);
            SituationSampler sampler = new SituationSampler(new ScoreBounds(scorer), new SplittableRandom(seed));
            for (int i = 0; i < 40; i++) {
                Blackboard own = sampler.next(i % scorer.design().profiles().size(), ScoringContext.NO_TASK)
                        .context()
                        .own();
                for (Blackboard target : own.targets()) {
                    for (Expression value : scorer.compilation().values()) {
                        ValueBounds bounds = free.boundsOf(value);
                        double number = ExpressionEvaluator.component(value, i % value.width(), own, target, target);
                        double slack = 1e-9 * Math.min(1e300, Math.abs(number));
                        assertThat(
                                        Double.isNaN(number)
                                                ? bounds.mayBeUnknown()
                                                : number >= bounds.low() - slack && number <= bounds.high() + slack)
                                .as("seed %s: %s in %s", seed, number, bounds)
                                .isTrue();
                    }
                }
            }
        }
    }
}
