package dev.ponder.editor.view.timeline;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpression;
import dev.ponder.editor.analysis.FrameCache;
import dev.ponder.editor.analysis.GoalHistory;
import dev.ponder.editor.analysis.GoalScores;
import dev.ponder.editor.analysis.Oscillation;
import dev.ponder.editor.analysis.TrackSampling;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.editor.live.AgentTrack;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.editor.simulation.InputExtremes;
import dev.ponder.score.Blackboard;
import dev.ponder.situation.Value;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rendered timeline without its cursor, and the data that it shows.
 *
 * @param sample the frames that were scored
 * @param scores the goals' scores in each of those frames
 */
record TimelineImage(
        Request request,
        BufferedImage bitmap,
        GoalHistory history,
        List<Oscillation> oscillations,
        List<StoredFrame> sample,
        List<GoalScores> scores) {
    /**
     * Everything that an image depends on.
     *
     * @param selected the index of the selected task, or -1
     * @param inputs the names of those to draw under the scores
     * @param pixels screen pixels per Swing pixel
     * @param canvas the background colour, which identifies the theme
     * @param behind whether the "Back to now" button covers the last time labels
     */
    record Request(
            Scorer scorer,
            AgentTrack track,
            TimelineLayout layout,
            int selected,
            List<String> inputs,
            double pixels,
            Color canvas,
            boolean behind) {
        Request withPixels(double pixels) {
            return new Request(scorer, track, layout, selected, inputs, pixels, canvas, behind);
        }
    }

    /** Scores frames and draws images, on a worker thread. It caches scores and goal history between images. */
    static final class Renderer {
        private static final double BACK_BUTTON_ROOM = 108;

        private final FrameCache<GoalScores> cache = new FrameCache<>();
        private final FrameCache<double[]> values = new FrameCache<>();
        private GoalHistory history = GoalHistory.of(AgentTrack.EMPTY);
        private AgentTrack track = AgentTrack.EMPTY;
        private List<Oscillation> oscillations = List.of();

        TimelineImage draw(Request request) {
            if (request.track() != track) {
                track = request.track();
                history = GoalHistory.of(track);
                oscillations = Oscillation.in(history);
            }
            TimelineLayout layout = request.layout();
            List<StoredFrame> sample = TrackSampling.of(
                    track, layout.times().min(), layout.times().max(), (int) (layout.right() - TimelineLayout.LEFT));
            List<GoalScores> scores = cache.over(
                    sample,
                    request.scorer(),
                    stored -> new GoalScores(request.scorer(), stored.frame().situation()));
            double scale = request.pixels() * UIScale.getUserScaleFactor();
            int width = (int) Math.ceil(layout.width() * scale);
            int height = (int) Math.ceil(layout.height() * scale);
            BufferedImage bitmap = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
            TimelineImage image = new TimelineImage(request, bitmap, history, oscillations, sample, scores);
            Graphics2D graphics = bitmap.createGraphics();
            graphics.setColor(request.canvas());
            graphics.fillRect(0, 0, width, height);
            graphics.scale(request.pixels(), request.pixels());
            try (ScaledGraphics g = new ScaledGraphics(graphics)) {
                new GoalBand(g, image).draw();
                List<Input> inputs = InputExtremes.ownNumbers(request.scorer().design()).stream()
                        .filter(input -> request.inputs().contains(input.name()))
                        .toList();
                double between = inputs.isEmpty() ? layout.bottom() : (layout.top() + layout.bottom()) / 2 - 4;
                new ScoreLines(g, image, between).draw();
                drawInputs(
                        new InputLines(g, layout.axis(), between + 4, layout.bottom()),
                        inputs,
                        request.scorer(),
                        sample);
                drawTimes(g, request);
            } finally {
                graphics.dispose();
            }
            return image;
        }

        private void drawInputs(InputLines lines, List<Input> inputs, Scorer scorer, List<StoredFrame> sample) {
            List<double[]> numbers = values.over(
                    inputs.isEmpty() ? List.of() : sample,
                    List.of(scorer.design().inputs(), inputs),
                    frame -> {
                        Blackboard own = ScoringContexts.of(
                                        scorer, frame.frame().situation())
                                .own();
                        return inputs.stream()
                                .mapToDouble(input -> scorer.value(input, own, null) instanceof Value.Scalar scalar
                                        ? scalar.number()
                                        : Double.NaN)
                                .toArray();
                    });
            List<PlotRange> ranges = inputs.stream()
                    .map(input -> PlotRange.of(new InputExpression(input.name()), scorer.catalog()))
                    .toList();
            lines.drawScale(ranges);
            for (int i = 0; i < inputs.size(); i++) {
                int line = i;
                lines.drawLegend(line, inputs.get(line).name());
                lines.drawLine(
                        line,
                        ranges.get(line),
                        new InputLines.Series(
                                at -> sample.get(at).time(),
                                numbers.stream().mapToDouble(row -> row[line]).toArray()));
            }
        }

        private static void drawTimes(ScaledGraphics g, Request request) {
            TimelineLayout layout = request.layout();
            double start = Math.min(0, Viewport.Extent.of(request.track()).first());
            PlotRange times = layout.times();
            TimeAxis axis = layout.axis();
            double step = axis.step();
            double last = layout.toNow() ? times.max() : Math.floor(times.max() / step + 1e-9) * step;
            g.font(-1, false).color(Palette.MUTED);
            for (int tick = 0; tick < layout.width() / 60 && layout.shows(last - tick * step); tick++) {
                double time = last - tick * step;
                String label = !layout.toNow()
                        ? axis.label(time, false)
                        : tick == 0 ? "now" : "−" + TimeFormat.length(tick * step);
                boolean covered =
                        request.behind() && layout.x(time) + g.width(label) / 2 > layout.width() - BACK_BUTTON_ROOM;
                covered |= layout.x(time) - g.width(label) / 2 < TimelineLayout.LEFT;
                if (!covered && (layout.toNow() || time > start - step / 2)) {
                    axis.drawLabel(g, label, time, layout.labels());
                }
            }
        }
    }

    TimelineLayout layout() {
        return request.layout();
    }

    Design design() {
        return request.scorer().design();
    }

    /** Returns the visible oscillation that is nearest to a time, or null. */
    @Nullable
    Oscillation oscillationNear(double time) {
        PlotRange times = layout().times();
        return oscillations.stream()
                .filter(it -> it.to() >= times.min() && it.from() <= times.max())
                .min(Comparator.comparingDouble(it -> Math.max(it.from() - time, time - it.to())))
                .orElse(null);
    }
}
