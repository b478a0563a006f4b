package dev.ponder.editor.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Design;
import dev.ponder.design.InputExpression;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.Scorers;
import dev.ponder.editor.live.AgentTrack;
import dev.ponder.editor.live.FrameHistory;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Replay, scores over time, momentum advice and histograms, for frames with traits, claims, overrides and formulas. */
class SecondFormatFramesTest {
    private static final String KEYS = """
            'inputs': [{'name': 'x', 'type': 'number'}, {'name': 'target.price', 'type': 'number'},
                       {'name': 'twice', 'type': 'number', 'formula': '2 * x'},
                       {'name': 'total', 'type': 'number', 'formula': 'sum(\\u0027*\\u0027, target.price)'},
                       {'name': 'target.share', 'type': 'number', 'formula': 'target.price / total'}],
            'kinds': [{'name': 'inn', 'state': {'price': 3}}],
            'tasks': [{'name': 'Fight', 'score': {'of': [{'input': 'twice'}]}}, {'name': 'Flee', 'weight': 0.25, 'score': {}},
                      {'name': 'Sleep', 'targets': ['bed'], 'claim': true, 'score': {}}],
            'profiles': [{'name': 'Rash', 'tasks': ['Fight'], 'overrides': [{'task': 'Fight', 'momentum': 0.01}]}, {'name': 'Heir', 'base': 'Rash'}],
            'traits': [{'name': 'Timid', 'tasks': ['Flee'], 'multipliers': {'Flee': 2}}]""";
    private static final Scorer SCORER = Scorers.of(KEYS);

    private static Situation situation(String keys) {
        return Histories.track(keys).frames().get(0).frame().situation();
    }

    @Test
    void aTakenGoalIsOut() {
        GoalScores scores = new GoalScores(
                SCORER, situation("'traits': ['Timid'], 'targets': [{'id': 'b', 'kind': 'bed', 'taken': true}]"));
        assertThat(List.of(scores.of(1), scores.of(2))).containsExactly(0.5, 1.0);
        assertThat(List.of(scores.isEligible(1), scores.isEligible(2))).containsExactly(true, false);
    }

    @Test
    void aReplayUsesAFramesTraitsAndTheNewFormula() {
        Situation frame = situation("'profile': 'Heir', 'traits': ['Timid'], 'state': {'x': 0.2}");
        ReplayComparator comparator = new ReplayComparator(Scorers.of(KEYS.replace("2 * x", "3 * x")));
        assertThat(List.of(comparator.was(frame, SCORER.design()), comparator.now(frame)))
                .map(GoalTarget::task)
                .containsExactly("Flee", "Fight");
    }

    @Test
    void momentumGoesToTheProfileThatOverridesIt() {
        AgentTrack track = Histories.track(IntStream.range(0, 8)
                .mapToObj(i ->
                        "'time': %s, 'profile': 'Heir', 'traits': ['Timid'], 'state': {'x': %s}, 'current': {'task': '%s'}"
                                .formatted(i, i % 2 == 0 ? 0.28 : 0.22, i % 2 == 0 ? "Fight" : "Flee"))
                .toArray(String[]::new));
        Oscillation oscillation = Oscillation.in(GoalHistory.of(track)).get(0);
        MomentumAdvice advice = new MomentumSearch().advise(SCORER.design(), oscillation, false);
        assertThat(advice)
                .isEqualTo(new MomentumAdvice(MomentumAdvice.Finding.MOMENTUM, "Fight", "Flee", 0.15, "Heir"));
        Design changed = advice.applyTo(SCORER.design());
        assertThat(changed.tasks()).isEqualTo(SCORER.design().tasks());
        assertThat(new MomentumSearch().advise(changed, oscillation, false).finding())
                .isEqualTo(MomentumAdvice.Finding.MENDED);
    }

    @Test
    void aHistogramWorksOutADerivedInput() {
        FrameHistory history = Histories.of(Stream.of(
                "'state': {'x': 0.25}, 'targets': [{'id': 'b', 'kind': 'bed', 'state': {'price': 1}}, {'id': 'i', 'kind': 'inn'}]",
                "'profile': 'Heir', 'state': {'x': 1}",
                "'profile': 'Heir', 'traits': ['Timid'], 'state': {'x': 2}",
                "'state': {}"));
        BiFunction<String, String, List<Number>> sent = (input, goal) -> {
            SentValues values = new SentValuesCollector()
                    .of(SCORER, new InputExpression(input), SCORER.catalog().task(goal), history);
            return List.of(values.count(), values.min(), values.max());
        };
        assertThat(sent.apply("twice", "Flee")).containsExactly(2, 0.5, 4.0);
        assertThat(sent.apply("total", "Fight")).containsExactly(4, 0.0, 4.0);
        assertThat(sent.apply("target.share", "Sleep")).containsExactly(1, 0.25, 0.25);
    }
}
