package dev.ponder.editor.cli;

import static java.util.stream.Collectors.joining;

import dev.ponder.editor.explain.Ranking;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.link.Frame;
import dev.ponder.situation.GoalTarget;
import dev.ponder.text.Names;
import dev.ponder.text.Rounding;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Describes the parts of a live frame for the terminal. Each text is empty if there is nothing to say. */
final class FrameText {
    private FrameText() {}

    static String title(Frame frame) {
        List<String> traits = frame.situation().traits();
        return frame.agent()
                + (traits.isEmpty() ? "" : " (" + String.join(", ", traits) + ")")
                + (frame.time() == null ? "" : " at " + Rounding.fixed(frame.time(), 1) + " s");
    }

    /** Says what the game chose, if that is not the winner. */
    static String choice(Frame frame, Ranking ranking) {
        GoalTarget current = frame.situation().current();
        RankingRow winner = ranking.winner();
        return current != null && (winner == null || !winner.current()) ? "the game chose " + current.label() : "";
    }

    static String plan(Frame frame) {
        return frame.plan().isEmpty()
                ? ""
                : "plan: "
                        + IntStream.range(0, frame.plan().size())
                                .mapToObj(i -> Objects.equals(frame.step(), i)
                                        ? "[" + running(frame, i) + "]"
                                        : frame.plan().get(i).label())
                                .collect(joining(" > "));
    }

    private static String running(Frame frame, int step) {
        return frame.plan().get(step).label()
                + (frame.during().isEmpty() ? "" : ", with " + Names.listed(frame.during()));
    }

    static String event(Frame.Event event) {
        return event.kind().word() + ": "
                + Stream.of(event.task(), event.text())
                        .filter(part -> !part.isBlank())
                        .collect(joining(", "));
    }
}
