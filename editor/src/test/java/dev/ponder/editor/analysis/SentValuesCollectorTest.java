package dev.ponder.editor.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.InputExpression;
import dev.ponder.design.Measure;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.Scorers;
import dev.ponder.editor.live.FrameHistory;
import dev.ponder.situation.Value;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Which values of a history count for the histogram under a curve. */
class SentValuesCollectorTest {
    private static final Scorer SCORER = Scorers.of("""
'inputs': [{'name': 'hour', 'type': 'number', 'max': 24}, {'name': 'unsent', 'type': 'number'},
           {'name': 'mood', 'type': 'choice', 'options': ['calm', 'wary', 'angry']},
           {'name': 'position', 'type': 'vector', 'size': 2, 'max': 10},
           {'name': 'target.position', 'type': 'vector', 'size': 2, 'max': 10}],
'tasks': [{'name': 'Chase', 'targets': ['thief'], 'score': {}}, {'name': 'Rest', 'score': {}}],
'profiles': [{'name': 'Lazy', 'tasks': ['Rest']}]
""");
    private static final FrameHistory PAST = Histories.of(Stream.of(
            """
'agent': 'a', 'state': {'hour': 30, 'mood': 'angry', 'position': [0, 0]}, 'targets': [
  {'id': 't', 'kind': 'thief', 'state': {'position': [3, 4]}}, {'id': 'u', 'kind': 'thief', 'state': {'position': [0, 1]}},
  {'id': 'v', 'kind': 'thief'}, {'id': 'c', 'kind': 'cat', 'state': {'position': [9, 0]}}]""",
            "'agent': 'a', 'state': {'Hour': 24, 'mood': 'angry'}",
            "'agent': 'a', 'state': {'hour': null}",
            "'agent': 'b', 'profile': 'Lazy', 'state': {'hour': -2, 'mood': 'calm'}"));
    private static final PlotRange DAY = new PlotRange(0, 24, "");

    private final SentValuesCollector survey = new SentValuesCollector();

    private SentValues sent(InputExpression expression, String goal) {
        return survey.of(SCORER, expression, SCORER.catalog().task(goal), PAST);
    }

    @Test
    void valuesBeyondTheAxisAreCountedApart() {
        SentValues hours = sent(new InputExpression("hour"), "Rest");
        assertThat(hours.bins(DAY, 4)).containsExactly(0, 0, 0, 1);
        assertThat(List.of(hours.below(DAY), hours.above(DAY), hours.agents())).containsExactly(1, 1, 2);
        assertThat(List.of(hours.min(), hours.max())).containsExactly(-2.0, 30.0);
    }

    @Test
    void aPeriodWrapsThemAndOnlyAgentsWithTheGoalCount() {
        assertThat(sent(new InputExpression("hour").withPeriod(24.0), "Rest").bins(DAY, 4))
                .containsExactly(1, 1, 0, 1);
        assertThat(sent(new InputExpression("hour").withPeriod(24.0), "Chase").bins(DAY, 4))
                .containsExactly(1, 1, 0, 0);
    }

    @Test
    void aMeasureIsTakenForEachTargetOfTheGoal() {
        InputExpression distance =
                new InputExpression("position", Measure.DISTANCE, new Value.Word("target.position"), null, null);
        assertThat(sent(distance, "Chase").bins(new PlotRange(0, 10, ""), 5)).containsExactly(1, 0, 1, 0, 0);
        assertThat(survey.of(SCORER, distance, null, PAST).count()).isEqualTo(3);
    }

    @Test
    void aChoiceHasABarForEachOption() {
        assertThat(sent(new InputExpression("mood"), "Rest").bins(new PlotRange(-0.5, 2.5, ""), 3))
                .containsExactly(1, 0, 2);
    }

    @Test
    void aDefaultIsNotAValueThatWasSent() {
        assertThat(sent(new InputExpression("unsent"), "Rest").count()).isZero();
        assertThat(sent(new InputExpression("misspelt"), "Rest").count()).isZero();
    }
}
