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
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.Examples;
import dev.ponder.RandomDesigns;
import dev.ponder.design.Design;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.Scorers;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The checks that ask who wins. */
class WinnerChecksTest {
    private static final String RISING = ramp("x", 0, 100);
    private static final String NEVER_ZERO =
            "{'input': 'x', 'curve': {'type': 'logistic', 'midpoint': 80, 'steepness': 0.2}}";

    @Test
    void aGoalBelowTheFallbackNeverWins() {
        assertOne(
                warnings(X, IDLE + "," + goal("Doze", "'weight': 0.24", RISING)),
                "task 'Doze'",
                "never won in a sample of 2,000",
                "'Idle' at least 0.25");
        assertThat(warnings(X, IDLE + "," + goal("Doze", "'weight': 0.2501", RISING)))
                .isEmpty();
    }

    @Test
    void aGoalThatAlwaysTrailsItsTwinNeverWins() {
        String eat = IDLE + "," + goal("Eat", "", RISING) + ",";
        assertOne(
                warnings(X, eat + goal("Nibble", "'weight': 0.9", RISING)),
                "task 'Nibble'",
                "nor in a search",
                "'Eat'");
        assertOne(warnings(X, eat + goal("Nibble", "'weight': 0.9, 'momentum': 1", RISING)), "task 'Nibble'");
        assertThat(warnings(
                        X,
                        eat + goal("Nibble", "'weight': 0.9", RISING),
                        "'profiles': [{'name': 'Fickle', 'variety': 0.2}]"))
                .isEmpty();
        assertThat(warnings(
                        X,
                        eat + goal("Nibble", "'weight': 0.9", RISING),
                        "'profiles': [{'name': 'Picky', 'multipliers': {'Nibble': 2}}]"))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"'cooldown': 5", "'targets': ['food']", "'pre': [{'input': 'x', 'op': '<', 'value': 99}]"})
    void aGoalMayWinWhileItsRivalMakesWay(String way) {
        assertThat(warnings(X, IDLE + "," + goal("Eat", way, RISING) + "," + goal("Nibble", "'weight': 0.9", RISING)))
                .isEmpty();
    }

    @Test
    void aGoalMayWinOnlyInAScenario() {
        String tasks = IDLE + "," + goal("Eat", "", RISING) + "," + goal("Nibble", "'weight': 0.9", RISING);
        assertThat(warnings(X, tasks, "'scenarios': [{'name': 'Full', 'state': {'x': 90}, 'cooling': ['Eat']}]"))
                .isEmpty();
    }

    @Test
    void aGoalThatNeedsManyRareThingsAtOnceIsNotDead() {
        String inputs = IntStream.range(0, 8)
                        .mapToObj(i -> X.replace("'x'", "'x" + i + "'"))
                        .collect(joining(","))
                + ", {'name': 'at', 'type': 'vector', 'min': -500, 'max': 500}, {'name': 'target.at', 'type': 'vector', 'min': -500, 'max': 500}, {'name': 'facing', 'type': 'vector', 'min': -1}";
        String rare = IntStream.range(0, 8)
                        .mapToObj(i -> above("x" + i, 40) + "," + below("x" + i, 40.5))
                        .collect(joining(","))
                + ", {'input': 'at', 'measure': 'distance', 'to': 'target.at', 'curve': {'type': 'points', 'points': [[1, 0], [2, 1], [3, 0]]}}"
                + ", {'input': 'facing', 'measure': 'angle', 'to': 'target.at', 'from': 'at', 'curve': {'type': 'linear', 'from': 2, 'to': 0}}";
        assertThat(warnings(inputs, IDLE + "," + goal("Pounce", "'targets': ['prey']", rare)))
                .isEmpty();
        assertOne(
                warnings(inputs, IDLE + "," + goal("Pounce", "'targets': ['prey']", rare, below("x3", 40))),
                "task 'Pounce'",
                "rule each other out");
    }

    @Test
    void aGoalThatCannotPassItsMinScoreNeverWins() {
        assertOne(
                warnings(X, IDLE + "," + goal("Shout", "'minScore': 1", RISING)),
                "at most 1, not above its minScore of 1");
        assertThat(warnings(X, IDLE + "," + goal("Shout", "'minScore': 0.999", RISING)))
                .isEmpty();
        assertThat(warnings(X, IDLE + "," + goal("Shout", "'minScore': 1, 'muted': true", RISING)))
                .isEmpty();
    }

    @Test
    void aHigherPriorityThatNeverReachesZeroIsBlamedInPlaceOfItsVictims() {
        assertOne(
                warnings(X, IDLE + "," + goal("Flee", "'priority': 1", NEVER_ZERO)),
                "task 'Flee'",
                "shuts out 'Idle'",
                "minScore");
        assertThat(warnings(X, IDLE + "," + goal("Flee", "'priority': 1", RISING)))
                .isEmpty();
        String either = "{'combine': 'max', 'of': [" + RISING + "," + ramp("x", 100, 0) + "]}";
        assertOne(warnings(X, IDLE + "," + goal("Flee", "'priority': 1", either)), "task 'Flee'", "shuts out");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'minScore': 0.000001",
                "'cooldown': 5",
                "'targets': ['wolf']",
                "'while': [{'input': 'x', 'op': '>', 'value': 50}]"
            })
    void aHigherPriorityMayBeShutOffInOtherWays(String way) {
        assertThat(warnings(X, IDLE + "," + goal("Flee", "'priority': 1, " + way, NEVER_ZERO)))
                .isEmpty();
    }

    @Test
    void aHigherPriorityShutsOutOnlyTheGoalsOfItsOwnProfile() {
        assertThat(warnings(
                        X,
                        IDLE + "," + goal("Flee", "'priority': 1", NEVER_ZERO),
                        "'profiles': [{'name': 'Cat', 'tasks': ['Idle']}, {'name': 'Mouse', 'tasks': ['Flee']}]"))
                .isEmpty();
    }

    @Test
    void aGapBetweenGoalsIsShownByAnExample() {
        String low = goal("Rest", "", below("x", 40)) + ",";
        Scorer gap = Scorers.of("'inputs': [" + X + "], 'tasks': [" + low + goal("Run", "", above("x", 40.01)) + "]");
        assertThat(check(gap.design()).findings()).singleElement().satisfies(finding -> {
            assertThat(finding.problem().message()).contains("no goal wins", "sample", "x 40");
            assertThat(gap.rank(finding.example()).winner()).isNull();
        });
        assertThat(warnings(X, low + goal("Run", "", above("x", 40)))).isEmpty();
    }

    @Test
    void aProfileMayLackTheFallback() {
        assertOne(
                warnings(
                        X, IDLE + "," + goal("Eat", "", RISING), "'profiles': [{'name': 'Glutton', 'tasks': ['Eat']}]"),
                "profile 'Glutton'",
                "no goal wins");
        assertThat(warnings("", "")).isEmpty();
    }

    @Test
    void sharesAreThoseOfThePlainSample() {
        WinShares shares = check(Examples.design(
                        "'inputs': [" + X + "], 'tasks': [" + IDLE + "," + goal("Eat", "", RISING) + "]"))
                .shares();
        assertThat(shares.goals()).extracting(WinShares.Share::goal).containsExactly("Eat", "Idle");
        assertThat(shares.share(shares.goals().get(0).wins())).isBetween(0.6, 0.8);
        assertThat(shares.goals().get(0).wins() + shares.goals().get(1).wins()).isEqualTo(shares.sample());
    }

    @Test
    void aCancelledCheckStops() {
        Scorer scorer = Scorers.of("'tasks': [" + IDLE + "]");
        assertThatThrownBy(() -> CheckResults.of(scorer, () -> true)).isInstanceOf(CancellationException.class);
    }

    @Property(tries = 12, seed = "1")
    void theSameDesignGivesTheSameResultAndItsExamplesHold(@ForAll long seed) {
        Design design = RandomDesigns.design(seed);
        CheckResults checkResults = check(design);
        assertThat(check(design)).isEqualTo(checkResults);
        checkResults.findings().stream()
                .filter(finding -> finding.example() != null)
                .forEach(finding -> assertThat(
                                new Scorer(design).rank(finding.example()).winner())
                        .isNull());
    }
}
