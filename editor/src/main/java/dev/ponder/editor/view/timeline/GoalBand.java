package dev.ponder.editor.view.timeline;

import dev.ponder.design.Catalog;
import dev.ponder.design.Section;
import dev.ponder.editor.analysis.GoalHistory;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.link.Frame;
import java.awt.Color;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.DoubleStream;

/** Draws the timeline's band of the goals that the game chose, the event marks above it, and any oscillation. */
final class GoalBand {
    /** The least distance between two marks, in pixels. */
    private static final double MIN_MARK_GAP = 7;

    private final ScaledGraphics g;
    private final TimelineImage image;
    private final TimelineLayout layout;
    private final Map<String, Color> colors = new HashMap<>();

    GoalBand(ScaledGraphics g, TimelineImage image) {
        this.g = g;
        this.image = image;
        layout = image.layout();
    }

    void draw() {
        SpanBand band =
                new SpanBand(g, layout.axis(), TimelineLayout.BAND_TOP, layout.bandBottom() - TimelineLayout.BAND_TOP);
        band.drawTitle("goal", false);
        image.oscillations()
                .forEach(oscillation -> band.drawOscillation(oscillation.from(), oscillation.to(), layout.bottom()));
        for (GoalHistory.Span span : image.history().spans()) {
            if (span.goal() != null) {
                band.draw(
                        span.goal(),
                        colors.computeIfAbsent(
                                span.goal(),
                                goal -> colorOf(
                                        image.request().scorer().catalog(),
                                        goal,
                                        image.request().canvas())),
                        span.from(),
                        span.to());
            }
        }
        drawMarks();
    }

    static Color colorOf(Catalog catalog, String goal, Color canvas) {
        int task = catalog.indexOf(Section.TASK, goal);
        return SpanBand.toned(task < 0 ? Palette.MUTED.color() : Palette.ofTask(catalog.design(), task), canvas);
    }

    /** Where marks would overlap, a failure wins over a switch. A change of goal is marked even without an event. */
    private void drawMarks() {
        TreeSet<Double> taken = new TreeSet<>();
        drawMarks(timesOf(Frame.Event.Kind.FAILURE), Frame.Event.Kind.FAILURE, taken);
        DoubleStream unannounced = image.history().spans().stream()
                .skip(1)
                .filter(span -> span.goal() != null
                        && image.history().frames().get(span.first()).events().stream()
                                .noneMatch(event -> event.kind() == Frame.Event.Kind.SWITCH))
                .mapToDouble(GoalHistory.Span::from);
        drawMarks(DoubleStream.concat(timesOf(Frame.Event.Kind.SWITCH), unannounced), Frame.Event.Kind.SWITCH, taken);
    }

    private DoubleStream timesOf(Frame.Event.Kind kind) {
        return image.history().events().stream()
                .filter(timed -> timed.event().kind() == kind)
                .mapToDouble(GoalHistory.TimedEvent::time);
    }

    private void drawMarks(DoubleStream times, Frame.Event.Kind kind, SortedSet<Double> taken) {
        times.filter(layout::shows).map(layout::x).forEach(x -> {
            if (taken.subSet(x - MIN_MARK_GAP, x + MIN_MARK_GAP).isEmpty()) {
                taken.add(x);
                EventMarks.draw(g, kind, x, TimelineLayout.MARKS);
            }
        });
    }
}
