package dev.ponder.editor.view.timeline;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.ColorFunctions;
import dev.ponder.design.Section;
import dev.ponder.editor.analysis.GoalHistory;
import dev.ponder.editor.analysis.Oscillation;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.link.Frame;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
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
        g.font(-1, false)
                .color(Palette.MUTED)
                .textRight("goal", TimelineLayout.LEFT - 10, (TimelineLayout.BAND_TOP + layout.bandBottom()) / 2, 44);
        image.oscillations().forEach(this::drawOscillation);
        double drawn = TimelineLayout.LEFT;
        for (GoalHistory.Span span : image.history().spans()) {
            double left = Math.max(drawn, layout.x(span.from()));
            double right = Math.min(layout.right(), layout.x(span.to()));
            if (span.goal() != null && right - left >= 0.5) {
                drawSpan(span.goal(), left, right);
                drawn = right;
            } else if (span.goal() != null && right > left && Math.floor(right) > Math.floor(left)) {
                drawSpan(span.goal(), Math.floor(left), Math.floor(right));
            }
        }
        drawMarks();
    }

    private void drawSpan(String goal, double left, double right) {
        double height = layout.bandBottom() - TimelineLayout.BAND_TOP;
        double width = right - left;
        Color color = colors.computeIfAbsent(goal, this::colorOf);
        double top = TimelineLayout.BAND_TOP;
        if (width > 6) {
            g.color(color).fillBox(left + 0.75, top, width - 1.5, height, 3);
        } else {
            g.color(color).fill(new Rectangle2D.Double(left, top, width, height));
        }
        if (width > 30) {
            double inset = g.width(goal) + 16 < width ? 8 : 4;
            g.color(Palette.onFill()).text(goal, left + inset, top + height / 2, width - inset - 3);
        }
    }

    /** Returns a goal's colour, toned down so that text can be read on it. */
    private Color colorOf(String goal) {
        int task = image.request().scorer().catalog().indexOf(Section.TASK, goal);
        return ColorFunctions.mix(
                task < 0 ? Palette.MUTED.color() : Palette.ofTask(image.design(), task),
                image.request().canvas(),
                FlatLaf.isLafDark() ? 0.6f : 0.45f);
    }

    private void drawOscillation(Oscillation oscillation) {
        double left = Math.max(TimelineLayout.LEFT, layout.x(oscillation.from()) - 2);
        double right = Math.min(layout.right(), layout.x(oscillation.to()) + 2);
        if (right > left) {
            double top = layout.bandBottom();
            g.color(Palette.WARNING, 0.1).fill(new Rectangle2D.Double(left, top, right - left, layout.bottom() - top));
            int corners = (int) Math.max(2, (right - left) / 3);
            double[] zigzag = new double[2 * corners + 2];
            for (int i = 0; i <= corners; i++) {
                zigzag[2 * i] = left + (right - left) * i / corners;
                zigzag[2 * i + 1] = top + (i % 2 == 0 ? 2.5 : 5.5);
            }
            g.color(Palette.WARNING).strokeLine(1.1, zigzag);
        }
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
