package dev.ponder.editor.view.timeline;

import dev.ponder.editor.analysis.BreakpointSearch.Hit;
import dev.ponder.editor.analysis.Crowd;
import dev.ponder.editor.analysis.GoalHistory;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.view.kit.ListLine;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One agent's row in the Crowd tab. */
record LaneLine(Crowd.Lane lane, CrowdPanel crowd) implements ListLine {
    static final int HEIGHT = 17;

    @Override
    public Object key() {
        return lane.agent().id();
    }

    @Override
    public @Nullable Color band() {
        return crowd.isWatched(lane) ? Palette.SELECTION.color() : null;
    }

    @Override
    public void paint(ScaledGraphics g, double middle, double right) {
        TimeAxis axis = crowd.axis();
        g.font(-1, false).color(Palette.TEXT).text(lane.agent().label(), 14, middle, axis.left() - 18);
        if (!lane.failures().isEmpty() || lane.flips() > 0) {
            g.font(-2, false)
                    .color(lane.flips() > 0 ? Palette.WARNING : Palette.BAD)
                    .text(
                            lane.flips() > 0
                                    ? lane.flips() + " flips"
                                    : lane.failures().size() + " failed",
                            axis.right() + 6,
                            middle,
                            CrowdPanel.COUNT_ROOM - 6);
        }
        g.font(-2, false);
        SpanBand band = new SpanBand(g, axis, 2, HEIGHT - 4);
        for (GoalHistory.Span span : lane.spans()) {
            if (span.goal() != null
                    && span.to() >= axis.times().min()
                    && span.from() <= axis.times().max()) {
                band.draw(span.goal(), crowd.colorOf(span.goal()), span.from(), span.to());
            }
        }
        g.color(Palette.WARNING);
        lane.oscillations().forEach(it -> {
            double left = Math.max(axis.left(), axis.x(it.from()));
            g.fill(new Rectangle2D.Double(
                    left, HEIGHT - 3, Math.max(0, Math.min(axis.right(), axis.x(it.to())) - left), 2));
        });
        g.color(Palette.BAD);
        lane.failures().stream()
                .filter(axis::shows)
                .forEach(time -> g.fill(new Rectangle2D.Double(Math.rint(axis.x(time)) - 1, 0, 2, HEIGHT)));
        for (Hit hit : crowd.hitsOf(lane)) {
            if (axis.shows(hit.frame().time())) {
                EventMarks.drawHit(g, axis.x(hit.frame().time()), middle);
            }
        }
    }

    @Override
    public String tip() {
        return toString();
    }

    @Override
    public String toString() {
        return Stream.of(
                        lane.agent().label(),
                        lane.agent().profile(),
                        lane.goal(),
                        lane.failures().isEmpty() ? "" : lane.failures().size() + " failed",
                        lane.flips() == 0 ? "" : lane.flips() + " flips")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }
}
