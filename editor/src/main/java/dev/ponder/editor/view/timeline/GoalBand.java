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

/** Draws what the game really chose, with the marks above it. */
final class GoalBand {
    /** Pixels that a mark keeps to itself. */
    private static final double MARK_ROOM = 7;

    private final ScaledGraphics ink;
    private final TimelineImage picture;
    private final TimelineLayout sheet;
    private final Map<String, Color> colors = new HashMap<>();

    GoalBand(ScaledGraphics ink, TimelineImage picture) {
        this.ink = ink;
        this.picture = picture;
        sheet = picture.sheet();
    }

    void draw() {
        ink.font(-1, false)
                .color(Palette.MUTED)
                .textRight("goal", TimelineLayout.LEFT - 10, (TimelineLayout.BAND_TOP + sheet.bandBottom()) / 2, 44);
        picture.oscillations().forEach(this::oscillation);
        double drawn = TimelineLayout.LEFT;
        for (GoalHistory.Span stint : picture.story().spans()) {
            double left = Math.max(drawn, sheet.x(stint.from()));
            double right = Math.min(sheet.right(), sheet.x(stint.to()));
            if (stint.goal() != null && right - left >= 0.5) {
                stint(stint.goal(), left, right);
                drawn = right;
            } else if (stint.goal() != null && right > left && Math.floor(right) > Math.floor(left)) {
                stint(stint.goal(), Math.floor(left), Math.floor(right));
            }
        }
        marks();
    }

    private void stint(String goal, double left, double right) {
        double height = sheet.bandBottom() - TimelineLayout.BAND_TOP;
        double width = right - left;
        Color color = colors.computeIfAbsent(goal, this::colorOf);
        double top = TimelineLayout.BAND_TOP;
        if (width > 6) {
            ink.color(color).fillBox(left + 0.75, top, width - 1.5, height, 3);
        } else {
            ink.color(color).fill(new Rectangle2D.Double(left, top, width, height));
        }
        if (width > 30) {
            double inset = ink.width(goal) + 16 < width ? 8 : 4;
            ink.color(Palette.onFill()).text(goal, left + inset, top + height / 2, width - inset - 3);
        }
    }

    /** Returns a goal's colour, toned down so that text can be read on it. */
    private Color colorOf(String goal) {
        int task = picture.order().scorer().catalog().indexOf(Section.TASK, goal);
        return ColorFunctions.mix(
                task < 0 ? Palette.MUTED.color() : Palette.ofTask(picture.design(), task),
                picture.order().canvas(),
                FlatLaf.isLafDark() ? 0.6f : 0.45f);
    }

    private void oscillation(Oscillation oscillation) {
        double left = Math.max(TimelineLayout.LEFT, sheet.x(oscillation.from()) - 2);
        double right = Math.min(sheet.right(), sheet.x(oscillation.to()) + 2);
        if (right > left) {
            double top = sheet.bandBottom();
            ink.color(Palette.WARNING, 0.1).fill(new Rectangle2D.Double(left, top, right - left, sheet.bottom() - top));
            int corners = (int) Math.max(2, (right - left) / 3);
            double[] zigzag = new double[2 * corners + 2];
            for (int i = 0; i <= corners; i++) {
                zigzag[2 * i] = left + (right - left) * i / corners;
                zigzag[2 * i + 1] = top + (i % 2 == 0 ? 2.5 : 5.5);
            }
            ink.color(Palette.WARNING).strokeLine(1.1, zigzag);
        }
    }

    /** Where marks crowd, a failure goes before a switch. A game that sends no events still has its changes of goal marked. */
    private void marks() {
        TreeSet<Double> taken = new TreeSet<>();
        mark(timesOf(Frame.Event.Kind.FAILURE), Frame.Event.Kind.FAILURE, taken);
        DoubleStream unannounced = picture.story().spans().stream()
                .skip(1)
                .filter(stint -> stint.goal() != null
                        && picture.story().frames().get(stint.first()).events().stream()
                                .noneMatch(event -> event.kind() == Frame.Event.Kind.SWITCH))
                .mapToDouble(GoalHistory.Span::from);
        mark(DoubleStream.concat(timesOf(Frame.Event.Kind.SWITCH), unannounced), Frame.Event.Kind.SWITCH, taken);
    }

    private DoubleStream timesOf(Frame.Event.Kind kind) {
        return picture.story().events().stream()
                .filter(happening -> happening.event().kind() == kind)
                .mapToDouble(GoalHistory.TimedEvent::time);
    }

    private void mark(DoubleStream times, Frame.Event.Kind kind, SortedSet<Double> taken) {
        times.filter(sheet::shows).map(sheet::x).forEach(x -> {
            if (taken.subSet(x - MARK_ROOM, x + MARK_ROOM).isEmpty()) {
                taken.add(x);
                EventMarks.draw(ink, kind, x, TimelineLayout.MARKS);
            }
        });
    }
}
