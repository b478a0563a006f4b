package dev.ponder.editor.view.timeline;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.editor.analysis.GoalHistory;
import dev.ponder.editor.analysis.GoalScores;
import dev.ponder.editor.analysis.SwitchCause;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.link.Frame;
import dev.ponder.text.Rounding;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The timeline's tooltip: the time, the best scores and the events under the mouse. */
final class TimelineTooltip {
    private static final int MAX_SCORES = 5;
    private static final int MAX_EVENTS = 4;
    private static final int MAX_REASON_LENGTH = 300;
    /** Pixels within which an event counts as being under the mouse. */
    private static final double HIT_RADIUS = 5;

    private TimelineTooltip() {}

    static String at(TimelineImage image, double x) {
        TimelineLayout layout = image.layout();
        StoredFrame frame = layout.frameAt(image.request().track(), x);
        List<String> lines = new ArrayList<>();
        lines.add(TimeFormat.time(frame.time(), 2) + "  ·  " + requireNonNullElse(frame.chosen(), "no goal"));
        List<StoredFrame> sample = image.sample();
        StoredFrame nearest = Collections.min(
                sample, Comparator.comparingDouble(it -> it == frame ? -1 : Math.abs(it.time() - frame.time())));
        GoalScores scores = image.scores().get(sample.indexOf(nearest));
        IntStream.range(0, image.design().tasks().size())
                .filter(task -> !Double.isNaN(scores.of(task)))
                .boxed()
                .sorted(scores::compare)
                .limit(MAX_SCORES)
                .forEach(task -> {
                    double score = scores.of(task);
                    String name = image.design().tasks().get(task).name() + (scores.isEligible(task) ? "" : " (out)");
                    lines.add("   " + (score < 10 ? Rounding.fixed(score, 3) : Rounding.brief(score)) + "   " + name);
                });
        List<GoalHistory.TimedEvent> near = image.history().events().stream()
                .filter(timed -> Math.abs(layout.x(timed.time()) - x) <= HIT_RADIUS)
                .toList();
        near.stream()
                .sorted(Comparator.comparing(
                                (GoalHistory.TimedEvent timed) -> timed.event().kind() != Frame.Event.Kind.FAILURE)
                        .thenComparingDouble(timed -> Math.abs(layout.x(timed.time()) - x)))
                .limit(MAX_EVENTS)
                .sorted(Comparator.comparingDouble(GoalHistory.TimedEvent::time))
                .forEach(timed -> {
                    lines.add(describe(timed.event()));
                    String cause = SwitchCause.orText(
                            image.request().scorer(), image.request().track(), timed);
                    if (!cause.equals(timed.event().text())) {
                        lines.add("   " + cause);
                    }
                });
        if (near.size() > MAX_EVENTS) {
            lines.add("and " + (near.size() - MAX_EVENTS) + " more; the wheel zooms in");
        }
        return Controls.wrapped(String.join("\n", lines));
    }

    private static String describe(Frame.Event event) {
        String reason = event.text().isBlank() ? event.task() : event.text();
        return event.kind().word() + ": "
                + (reason.length() > MAX_REASON_LENGTH ? reason.substring(0, MAX_REASON_LENGTH) + "…" : reason);
    }
}
