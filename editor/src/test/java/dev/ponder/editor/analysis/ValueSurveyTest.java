package dev.ponder.editor.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Measure;
import dev.ponder.design.Reading;
import dev.ponder.editor.edit.Axis;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.Scorers;
import dev.ponder.editor.live.Past;
import dev.ponder.situation.Value;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ValueSurveyTest {
    private static final Scorer SCORER = Scorers.of("""
'inputs': [{'name': 'hour', 'type': 'number', 'max': 24}, {'name': 'unsent', 'type': 'number'},
           {'name': 'mood', 'type': 'choice', 'options': ['calm', 'wary', 'angry']},
           {'name': 'position', 'type': 'vector', 'size': 2, 'max': 10},
           {'name': 'target.position', 'type': 'vector', 'size': 2, 'max': 10}],
'tasks': [{'name': 'Chase', 'targets': ['thief'], 'score': {}}, {'name': 'Rest', 'score': {}}],
'profiles': [{'name': 'Lazy', 'tasks': ['Rest']}]
""");
    private static final Past PAST = Pasts.of(Stream.of(
            """
'agent': 'a', 'state': {'hour': 30, 'mood': 'angry', 'position': [0, 0]}, 'targets': [
  {'id': 't', 'kind': 'thief', 'state': {'position': [3, 4]}}, {'id': 'u', 'kind': 'thief', 'state': {'position': [0, 1]}},
  {'id': 'v', 'kind': 'thief'}, {'id': 'c', 'kind': 'cat', 'state': {'position': [9, 0]}}]""",
            "'agent': 'a', 'state': {'Hour': 24, 'mood': 'angry'}",
            "'agent': 'a', 'state': {'hour': null}",
            "'agent': 'b', 'profile': 'Lazy', 'state': {'hour': -2, 'mood': 'calm'}"));
    private static final Axis DAY = new Axis(0, 24, "");

    private final ValueSurvey survey = new ValueSurvey();

    private SentValues sent(Reading reading, String goal) {
        return survey.of(SCORER, reading, SCORER.catalog().task(goal), PAST);
    }

    @Test
    void valuesBeyondTheAxisAreCountedApart() {
        SentValues hours = sent(new Reading("hour"), "Rest");
        assertThat(hours.bins(DAY, 4)).containsExactly(0, 0, 0, 1);
        assertThat(List.of(hours.below(DAY), hours.above(DAY), hours.agents())).containsExactly(1, 1, 2);
        assertThat(List.of(hours.least(), hours.most())).containsExactly(-2.0, 30.0);
    }

    @Test
    void aPeriodWrapsThemAndOnlyAgentsWithTheGoalCount() {
        assertThat(sent(new Reading("hour").withPeriod(24.0), "Rest").bins(DAY, 4))
                .containsExactly(1, 1, 0, 1);
        assertThat(sent(new Reading("hour").withPeriod(24.0), "Chase").bins(DAY, 4))
                .containsExactly(1, 1, 0, 0);
    }

    @Test
    void aMeasureIsTakenForEachTargetOfTheGoal() {
        Reading distance = new Reading("position", Measure.DISTANCE, new Value.Word("target.position"), null, null);
        assertThat(sent(distance, "Chase").bins(new Axis(0, 10, ""), 5)).containsExactly(1, 0, 1, 0, 0);
        assertThat(survey.of(SCORER, distance, null, PAST).count()).isEqualTo(3);
    }

    @Test
    void aChoiceHasABarForEachOption() {
        assertThat(sent(new Reading("mood"), "Rest").bins(new Axis(-0.5, 2.5, ""), 3))
                .containsExactly(1, 0, 2);
    }

    @Test
    void aDefaultIsNotAValueThatWasSent() {
        assertThat(sent(new Reading("unsent"), "Rest").count()).isZero();
        assertThat(sent(new Reading("misspelt"), "Rest").count()).isZero();
    }
}
