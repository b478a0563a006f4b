package dev.ponder.editor.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.ponder.editor.live.AgentTrack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The spans and events that are read from an agent's frames. */
class GoalHistoryTest {
    private final AgentTrack track = Histories.track(
            "'time': 0, 'current': {'task': 'Rest'}",
            "'time': 1, 'current': {'task': 'Rest'}",
            "'time': 2, 'current': {'task': 'Rest'}, 'events': [{'time': 2, 'kind': 'switch', 'task': 'Chase'}]",
            "'time': 3, 'current': {'task': 'Chase'}",
            "'time': 4, 'events': [{'time': 3.5, 'kind': 'failure', 'task': 'Chase'}]",
            "'time': 5",
            "'time': 6");

    @Test
    void aGoalBeginsAtItsSwitchAndEventsKeepTheirOwnTimes() {
        GoalHistory history = GoalHistory.of(track);
        assertThat(history.spans())
                .containsExactly(
                        new GoalHistory.Span("Rest", null, 0, 0, 2),
                        new GoalHistory.Span("Chase", null, 2, 2, 4),
                        new GoalHistory.Span(null, null, 4, 4, 6));
        assertThat(history.events())
                .extracting(
                        GoalHistory.TimedEvent::time,
                        happening -> happening.frame().time())
                .containsExactly(tuple(2.0, 2.0), tuple(3.5, 4.0));
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 2", "2, 1, 4", "4, 1, 6", "6, 1, 6", "6, -1, 4", "3, -1, 2", "2, -1, 0", "0, -1, 0"})
    void steppingBySwitchStopsAtTheEnds(int from, int direction, int to) {
        assertThat(GoalHistory.nextSwitch(track.frames(), from, direction)).isEqualTo(to);
    }
}
