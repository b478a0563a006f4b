package dev.ponder.editor.view.timeline;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.editor.analysis.GoalHistory;
import dev.ponder.editor.analysis.GoalScores;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.link.Frame;
import dev.ponder.text.Rounding;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** What the timeline says of the place under the mouse. */
final class TimelineTooltip {
    private static final int MAX_SCORES = 5;
    private static final int MAX_EVENTS = 4;
    private static final int MAX_REASON_LENGTH = 300;
    /** Pixels within which an event counts as being under the mouse. */
    private static final double REACH = 5;

    private TimelineTooltip() {}

    static String at(TimelineImage picture, double x) {
        TimelineLayout sheet = picture.sheet();
        StoredFrame moment = sheet.momentAt(picture.order().track(), x);
        List<String> lines = new ArrayList<>();
        lines.add(TimeFormat.time(moment.time(), 2) + "  ·  " + requireNonNullElse(moment.chosen(), "no goal"));
        List<StoredFrame> sample = picture.sample();
        StoredFrame nearest = Collections.min(
                sample, Comparator.comparingDouble(it -> it == moment ? -1 : Math.abs(it.time() - moment.time())));
        GoalScores scores = picture.scores().get(sample.indexOf(nearest));
        IntStream.range(0, picture.design().tasks().size())
                .filter(task -> !Double.isNaN(scores.of(task)))
                .boxed()
                .sorted(scores::compare)
                .limit(MAX_SCORES)
                .forEach(task -> {
                    double score = scores.of(task);
                    String name = picture.design().tasks().get(task).name() + (scores.isEligible(task) ? "" : " (out)");
                    lines.add("   " + (score < 10 ? Rounding.fixed(score, 3) : Rounding.brief(score)) + "   " + name);
                });
        List<GoalHistory.TimedEvent> near = picture.story().events().stream()
                .filter(happening -> Math.abs(sheet.x(happening.time()) - x) <= REACH)
                .toList();
        near.stream()
                .sorted(Comparator.comparing((GoalHistory.TimedEvent happening) ->
                                happening.event().kind() != Frame.Event.Kind.FAILURE)
                        .thenComparingDouble(happening -> Math.abs(sheet.x(happening.time()) - x)))
                .limit(MAX_EVENTS)
                .sorted(Comparator.comparingDouble(GoalHistory.TimedEvent::time))
                .forEach(happening -> lines.add(describe(happening.event())));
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
