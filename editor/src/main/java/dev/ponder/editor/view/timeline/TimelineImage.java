package dev.ponder.editor.view.timeline;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.design.Design;
import dev.ponder.editor.analysis.FrameCache;
import dev.ponder.editor.analysis.GoalHistory;
import dev.ponder.editor.analysis.GoalScores;
import dev.ponder.editor.analysis.Oscillation;
import dev.ponder.editor.analysis.TrackSampling;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.live.AgentTrack;
import dev.ponder.editor.live.StoredFrame;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The timeline as it was last drawn, less its cursor.
 *
 * @param sample the moments that were scored, and {@code scores} theirs
 */
record TimelineImage(
        Order order,
        BufferedImage image,
        GoalHistory story,
        List<Oscillation> oscillations,
        List<StoredFrame> sample,
        List<GoalScores> scores) {
    /**
     * All that a picture depends on.
     *
     * @param selected the position of the selected task, or -1
     * @param pixels the screen's pixels for each of Swing's
     * @param canvas stands for the theme
     * @param behind whether the button that goes back to now covers the last of the times
     */
    record Order(
            Scorer scorer,
            AgentTrack track,
            TimelineLayout sheet,
            int selected,
            double pixels,
            Color canvas,
            boolean behind) {
        Order withPixels(double pixels) {
            return new Order(scorer, track, sheet, selected, pixels, canvas, behind);
        }
    }

    /** Scores and draws, off the window's thread. It keeps what the next picture may need again. */
    static final class Studio {
        private static final double BACK_BUTTON_ROOM = 108;

        private final FrameCache<GoalScores> cache = new FrameCache<>();
        private GoalHistory story = GoalHistory.of(AgentTrack.EMPTY);
        private AgentTrack told = AgentTrack.EMPTY;
        private List<Oscillation> oscillations = List.of();

        TimelineImage draw(Order order) {
            if (order.track() != told) {
                told = order.track();
                story = GoalHistory.of(told);
                oscillations = Oscillation.in(story);
            }
            TimelineLayout sheet = order.sheet();
            List<StoredFrame> sample = TrackSampling.of(
                    told, sheet.times().min(), sheet.times().max(), (int) (sheet.right() - TimelineLayout.LEFT));
            List<GoalScores> scores = cache.over(
                    sample,
                    order.scorer(),
                    moment -> new GoalScores(order.scorer(), moment.frame().situation()));
            double scale = order.pixels() * UIScale.getUserScaleFactor();
            int width = (int) Math.ceil(sheet.width() * scale);
            int height = (int) Math.ceil(sheet.height() * scale);
            BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
            TimelineImage picture = new TimelineImage(order, image, story, oscillations, sample, scores);
            Graphics2D g = image.createGraphics();
            g.setColor(order.canvas());
            g.fillRect(0, 0, width, height);
            g.scale(order.pixels(), order.pixels());
            try (ScaledGraphics ink = new ScaledGraphics(g)) {
                new GoalBand(ink, picture).draw();
                new ScoreLines(ink, picture).draw();
                drawTimes(ink, order);
            } finally {
                g.dispose();
            }
            return picture;
        }

        private static void drawTimes(ScaledGraphics ink, Order order) {
            TimelineLayout sheet = order.sheet();
            double start = Math.min(0, Viewport.first(order.track()));
            PlotRange times = sheet.times();
            double step = TimeFormat.step(times.length() * 70 / Math.max(70, sheet.right() - TimelineLayout.LEFT));
            double last = sheet.toNow() ? times.max() : Math.floor(times.max() / step + 1e-9) * step;
            ink.font(-1, false).color(Palette.MUTED);
            for (int tick = 0; tick < sheet.width() / 60 && sheet.shows(last - tick * step); tick++) {
                double time = last - tick * step;
                String label = !sheet.toNow()
                        ? TimeFormat.time(time, step < 0.099 ? 2 : step < 1 ? 1 : 0)
                        : tick == 0 ? "now" : "−" + TimeFormat.length(tick * step);
                boolean covered =
                        order.behind() && sheet.x(time) + ink.width(label) / 2 > sheet.width() - BACK_BUTTON_ROOM;
                if (!covered && (sheet.toNow() || time > start - step / 2)) {
                    ink.textCentred(label, sheet.x(time), sheet.labels(), 66);
                }
            }
        }
    }

    TimelineLayout sheet() {
        return order.sheet();
    }

    Design design() {
        return order.scorer().design();
    }

    /** Returns the flipping in view that is nearest to a time, or null. */
    @Nullable
    Oscillation flippingNear(double time) {
        return oscillations.stream()
                .filter(oscillation -> oscillation.to() >= sheet().times().min()
                        && oscillation.from() <= sheet().times().max())
                .min(Comparator.comparingDouble(
                        oscillation -> Math.max(oscillation.from() - time, time - oscillation.to())))
                .orElse(null);
    }
}
