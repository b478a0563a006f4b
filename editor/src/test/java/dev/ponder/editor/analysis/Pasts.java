package dev.ponder.editor.analysis;

import dev.ponder.design.Design;
import dev.ponder.editor.explain.Row;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.live.Chronicle;
import dev.ponder.editor.live.Past;
import dev.ponder.editor.live.Track;
import dev.ponder.file.JsonText;
import dev.ponder.link.Frame;
import dev.ponder.link.MessageJson;
import dev.ponder.situation.Pursuit;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.Value;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Histories written inside tests. */
final class Pasts {
    private Pasts() {}

    /** Takes each frame's keys as JSON with single quotes. */
    static Past of(Stream<String> frames) {
        Chronicle chronicle = Chronicle.unbounded();
        frames.forEach(keys ->
                chronicle.take(MessageJson.read(new JsonText("test", ("{" + keys + "}").replace('\'', '"')), fault -> {
                    throw new AssertionError(fault);
                })));
        return chronicle.past();
    }

    static Track track(String... frames) {
        return of(Stream.of(frames)).track(Frame.DEFAULT_AGENT);
    }

    /** Plays a game that thinks twice a second, with each of these values of x in turn, and sends what it saw as it thought. */
    static Track played(Design design, double... xs) {
        Scorer scorer = new Scorer(design);
        Chronicle chronicle = Chronicle.unbounded();
        Pursuit current = null;
        for (int i = 0; i < xs.length; i++) {
            Situation situation = Situation.DEFAULTS
                    .withState(State.EMPTY.with("x", new Value.Scalar(xs[i])))
                    .withCurrent(current);
            Row winner = scorer.rank(situation).winner();
            Pursuit next = winner == null ? null : winner.pursuit();
            chronicle.take(new Frame(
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
        return chronicle.past().track(Frame.DEFAULT_AGENT);
    }
}
