package dev.ponder.editor.analysis.why;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.Value;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The reasons and suggestions for a losing goal, on small designs. */
class WhyNotTest {
    private static final String INPUTS = """
    'inputs': [{'name': 'x', 'type': 'number', 'max': 100, 'unit': '%'}, {'name': 'far', 'type': 'number', 'max': 1000},
      {'name': 'mood', 'type': 'choice', 'options': ['calm', 'wary', 'alarmed']}, {'name': 'lit', 'type': 'predicate'},
      {'name': 'at', 'type': 'vector', 'size': 2, 'min': -500, 'max': 500, 'unit': 'm'}, {'name': 'target.noise', 'type': 'number'}],
    'profiles': [{'name': 'Lazy', 'tasks': ['Rival']}, {'name': 'Shy', 'multipliers': {'Goal': 0}}],
    """;
    private static final String RISES =
            "{'name': 'Keen', 'input': 'x', 'curve': {'type': 'linear', 'from': 0, 'to': 100}}";
    private static final String HALF = "'weight': 0.5, 'score': {}";

    private static WhyNot whyNot(String goal, String rival, String situation, String target) {
        Scorer scorer = new Scorer(Examples.design(
                INPUTS + "'tasks': [{'name': 'Rival', " + rival + "}, {'name': 'Goal', " + goal + "}]"));
        Situation read = Examples.situation("{" + situation + "}");
        return new WhyNot(scorer, read, scorer.rank(read), new GoalTarget("goal", target));
    }

    private static WhyNotAnswer ask(String goal, String rival, String situation) {
        return whyNot(goal, rival, situation, null).answer(Integer.MAX_VALUE);
    }

    private static String of(String members) {
        return "'score': {'of': [" + members + "]}";
    }

    private static List<String> words(WhyNotAnswer answer) {
        return answer.suggestions().stream().map(Suggestion::words).toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
    'x': 10         | 'curve': {'type': 'linear', 'from': 0, 'to': 100}                      | x above 50 %
    'x': 10         | 'curve': {'type': 'step', 'threshold': 35}                             | x at least 35 %
    'x': 600        | 'curve': {'type': 'decay', 'halfLife': 8.5}                            | x below 8.5 %
    'x': 'Infinity' | 'curve': {'type': 'decay', 'halfLife': 8.5}                            | x below 8.5 %
    'x': null       | 'curve': {'type': 'decay', 'halfLife': 8.5}                            | x below 8.5 %
    'x': 10         | 'curve': {'type': 'step', 'threshold': 100}                            | x at 100 %
    'x': 10         | 'curve': {'type': 'gaussian', 'mean': 33.337, 'sigma': 0.001}          | x between 33.336 and 33.338 %
    'x': 55         | 'curve': {'type': 'points', 'points': [[29, 1], [30, 0], [70, 0], [71, 1]]} | x above 70.5 %
    'x': 45         | 'curve': {'type': 'points', 'points': [[29, 1], [30, 0], [70, 0], [71, 1]]} | x below 29.5 %
    'x': 50         | 'period': 24, 'curve': {'type': 'gaussian', 'mean': 6.1, 'sigma': 0.01} | x between 54.09 and 54.11 %
    """)
    void theNearestWinningStretchIsFoundAndWorded(String state, String keys, String expected) {
        assertThat(words(ask(of("{'input': 'x', " + keys + "}"), HALF, "'state': {" + state + "}")))
                .containsExactly(expected);
    }

    @Test
    void aThresholdThatLosesIsNamedAndTheValueToTryLiesInsideIt() {
        WhyNotAnswer answer = ask(
                of("{'input': 'x', 'curve': {'type': 'step', 'threshold': 18, 'low': 1, 'high': 0}}"),
                HALF,
                "'state': {'x': 60}");

        assertThat(words(answer)).containsExactly("x below 18 %");
        assertThat(answer.changes().get(0).value()).isEqualTo(new Value.Scalar(17));
    }

    @Test
    void aWindowBetweenTwoStepsIsFound() {
        String window = of(
                "{'input': 'far', 'curve': {'type': 'step', 'threshold': 20}}, {'input': 'far', 'curve': {'type': 'step', 'threshold': 20.5, 'low': 1, 'high': 0}}");
        assertThat(words(ask(window, HALF, ""))).containsExactly("far at least 20 and below 20.5");
    }

    @Test
    void aThinRingAboutAPointIsFoundAlongOneComponent() {
        String ring = of(
                "{'input': 'at', 'measure': 'distance', 'to': [103, 4], 'curve': {'type': 'gaussian', 'mean': 5, 'sigma': 0.01}}");
        WhyNotAnswer answer = ask(ring, HALF, "");
        assertThat(words(answer)).containsExactly("at.x between 99.985 and 100.015 m");
        assertThat(answer.changes().get(0).value()).isEqualTo(Value.Vector.of(99.985, 0));
    }

    @Test
    void changesComeNearestFirstByTheirRangesAndMayOnlyLowerTheRival() {
        WhyNotAnswer answer = ask(
                HALF,
                of(
                        RISES
                                + ", {'input': 'far', 'curve': {'type': 'step', 'threshold': 500}}, {'input': 'lit'}, {'input': 'mood', 'curve': {'type': 'table', 'values': {'calm': 1, 'wary': 1}}}"),
                "'state': {'x': 80, 'far': 600, 'lit': true}");
        assertThat(words(answer)).containsExactly("far below 500", "x below 50 %", "mood alarmed", "lit false");
        assertThat(answer.reasons()).containsExactly("Rival scores 0.800 against its 0.500.");
    }

    @Test
    void eachTargetIsTriedAndOneRowCanBeAskedAbout() {
        String aimed = "'targets': ['*'], " + of("{'input': 'target.noise'}");
        String targets = "'targets': [{'id': 'a', 'state': {'noise': 0.1}}, {'id': 'b', 'state': {'noise': 0.3}}]";
        assertThat(words(ask(aimed, HALF, targets))).containsExactly("b's noise above 0.5", "a's noise above 0.5");
        assertThat(words(whyNot(aimed, "'weight': 0, 'score': {}", targets, "a").answer(9)))
                .containsExactlyInAnyOrder("a's noise at least 0.3", "b's noise at most 0.1");
    }

    @Test
    void ofManyTargetsOnlyTheBestAreTriedAndItSaysSo() {
        String targets = IntStream.range(0, 300)
                .mapToObj(i -> "{'id': %s, 'state': {'noise': %s}}".formatted(i, i / 1000.0))
                .collect(joining(", ", "'targets': [", "]"));
        WhyNotAnswer answer = ask("'targets': ['*'], " + of("{'input': 'target.noise'}"), HALF, targets);
        assertThat(words(answer)).hasSize(10).startsWith("299's noise above 0.5");
        assertThat(answer.conclusion()).startsWith("Only the best 200 targets");
    }

    @Test
    void whereNoInputWillDoAWeightMay() {
        WhyNotAnswer answer = ask("'weight': 0.2, " + of(RISES), HALF, "'state': {'x': 30}");
        assertThat(answer.conclusion()).startsWith("No change of a single input");
        assertThat(words(answer)).containsExactly("weight 1.67");
        assertThat(answer.reasons()).contains("Its weakest consideration is \"Keen\": 0.300, as x is 30 %.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    'score': {}                        | 'priority': 1, |                      | Rival has priority 1 against its 0  | priority comes before score
    'score': {}                        |                | 'cooling': ['Goal']  | It is cooling down                  | it is cooling down
    'score': {}, 'targets': ['wolf']   |                |                      | There is no target of kind wolf     | it is not scored
    'score': {}, 'targets': [' * ']    |                |                      | There is no target.                 | it is not scored
    'score': {}                        |                | 'profile': 'Lazy'    | The profile Lazy does not have it   | it is not scored
    'score': {}                        |                | 'profile': 'Shy'     | multiplies its score by 0           | a score of 0 stays 0
    'score': {}, 'muted': true         |                |                      | It is muted                         | it is not scored
    'score': {'of': [{'input': 'no'}]} |                |                      | It has errors                       | it is not scored
    'score': {'of': [{'input': 'x'}, {'input': 'lit'}]} | | 'state': {'x': null} | "x" is 0, as x is unknown. "lit" is 0, as lit is false | a score of 0 stays 0
    'score': {}, 'minScore': 2         |                |                      | is not above its minimum of 2       | weight 2.01
    'score': {}, 'weight': 0           |                |                      | Its weight is 0                     | weight 0.501
    'score': {}, 'weight': 0.5         |                |                      | ties with Rival, which comes earlier | weight 0.501
    'score': {}, 'weight': 0.6         | 'momentum': 0.5, | 'current': {'task': 'Rival'} | momentum: without it, it would score 0.500 | weight 0.751
    """)
    void eachReasonIsNamed(String goal, String rival, String situation, String reason, String outcome) {
        WhyNotAnswer answer = ask(goal, requireNonNullElse(rival, "") + HALF, requireNonNullElse(situation, ""));
        assertThat(String.join(" ", answer.reasons())).contains(reason);
        assertThat(answer.changes()).isEmpty();
        assertThat(answer.conclusion() + words(answer)).contains(outcome);
    }

    @Test
    void aSuggestionFromEarlierIsWorkedOutAgain() {
        Suggestion earlier = ask(of(RISES), HALF, "").changes().get(0);
        assertThat(whyNot(of(RISES), "'weight': 0.7, 'score': {}", "", null)
                        .renewed(earlier)
                        .words())
                .isEqualTo("x above 70 %");
        assertThat(whyNot(of(RISES), "'score': {}", "", null).renewed(earlier)).isNull();
        assertThat(whyNot(of(RISES), HALF, "'state': {'x': 90}", null).renewed(earlier))
                .isNull();
    }
}
