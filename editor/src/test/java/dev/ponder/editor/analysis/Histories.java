package dev.ponder.editor.analysis;

import dev.ponder.design.Design;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.live.AgentTrack;
import dev.ponder.editor.live.FrameHistory;
import dev.ponder.editor.live.FrameHistoryBuilder;
import dev.ponder.file.JsonText;
import dev.ponder.link.Frame;
import dev.ponder.link.MessageJson;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.Value;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Histories written inside tests. */
final class Histories {
    private Histories() {}

    /** Takes each frame's keys as JSON with single quotes. */
    static FrameHistory of(Stream<String> frames) {
        FrameHistoryBuilder historyBuilder = FrameHistoryBuilder.unbounded();
        frames.forEach(keys -> historyBuilder.take(
                MessageJson.read(new JsonText("test", ("{" + keys + "}").replace('\'', '"')), fault -> {
                    throw new AssertionError(fault);
                })));
        return historyBuilder.history();
    }

    static AgentTrack track(String... frames) {
        return of(Stream.of(frames)).track(Frame.DEFAULT_AGENT);
    }

    /** Plays a game that thinks twice a second, with each of these values of x in turn, and sends what it saw as it thought. */
    static AgentTrack played(Design design, double... xs) {
        Scorer scorer = new Scorer(design);
        FrameHistoryBuilder historyBuilder = FrameHistoryBuilder.unbounded();
        GoalTarget current = null;
        for (int i = 0; i < xs.length; i++) {
            Situation situation = Situation.DEFAULTS
                    .withState(State.EMPTY.with("x", new Value.Scalar(xs[i])))
                    .withCurrent(current);
            RankingRow winner = scorer.rank(situation).winner();
            GoalTarget next = winner == null ? null : winner.goalTarget();
            historyBuilder.take(new Frame(
                    Frame.DEFAULT_AGENT,
                    i / 2.0,
                    situation,
                    List.of(),
                    null,
                    Objects.equals(next, current)
                            ? List.of()
                            : List.of(new Frame.Event(
                                    i / 2.0, Frame.Event.Kind.SWITCH, next == null ? "" : next.task(), ""))));
            current = next;
        }
        return historyBuilder.history().track(Frame.DEFAULT_AGENT);
    }
}
