package dev.ponder.editor.view.curve;

import dev.ponder.design.InputExpression;
import dev.ponder.design.Task;
import dev.ponder.editor.analysis.SentValues;
import dev.ponder.editor.analysis.SentValuesCollector;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.PlottedCurve;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.live.FrameHistory;
import dev.ponder.editor.workspace.BackgroundWorker;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.SituationSource;
import dev.ponder.editor.workspace.Workspace;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The histogram behind a curve: the values that the game has sent for its input. It is counted in the background. */
final class Histogram {
    private static final int BINS = 50;
    /** The height of the tallest bar, as a score. */
    private static final double MAX_HEIGHT = 0.4;
    /** The least height of a bar, so that a rare value is still visible. */
    private static final double MIN_HEIGHT = 0.015;

    private record Request(
            Scorer scorer,
            InputExpression expression,
            @Nullable Task goal,
            FrameHistory history) {
        boolean isSameAs(@Nullable Request other) {
            return other != null
                    && history == other.history
                    && scorer == other.scorer
                    && expression.equals(other.expression)
                    && goal == other.goal;
        }
    }

    private final BackgroundWorker<Request, SentValues> worker;
    private @Nullable Request requested;
    private SentValues values = SentValues.NONE;
    private boolean recorded;

    Histogram(Workspace workspace, Runnable changed) {
        SentValuesCollector collector = new SentValuesCollector();
        worker = new BackgroundWorker<>(
                workspace,
                request -> collector.of(request.scorer(), request.expression(), request.goal(), request.history()),
                found -> {
                    boolean differs = !found.isSameAs(values);
                    values = found;
                    if (differs) {
                        changed.run();
                    }
                });
    }

    void follow(EditorState state, InputExpression expression) {
        if (state.isDragging() || state.evaluation().design() != state.design()) {
            return;
        }
        recorded = state.preview().timelineSource() == SituationSource.RECORDING;
        Request request = new Request(
                state.evaluation().scorer(),
                expression,
                state.design().at(state.selection().entry()) instanceof Task task ? task : null,
                state.preview().frameHistory());
        if (!request.isSameAs(requested)) {
            requested = request;
            worker.ask(request);
        }
    }

    /** Returns the bars' heights, as scores. */
    double[] heights(PlottedCurve plotted) {
        int options = plotted.bars().size();
        int[] counts = values.bins(plotted.axis(), options == 0 ? BINS : options);
        double maxCount = Arrays.stream(counts).max().orElse(0);
        return Arrays.stream(counts)
                .mapToDouble(count -> count == 0 ? 0 : Math.max(MIN_HEIGHT, MAX_HEIGHT * count / maxCount))
                .toArray();
    }

    /** Draws the legend under the plot, and above it the share of values beyond each end of the axis. */
    void drawLabels(ScaledGraphics g, Rectangle2D area, PlottedCurve plotted, double bottom) {
        if (values.count() == 0) {
            return;
        }
        PlotRange axis = plotted.axis();
        double room = area.getWidth() * 0.36;
        double y = bottom - 11;
        g.color(Palette.MUTED, 0.5);
        for (int bar = 0; bar < 3; bar++) {
            double height = bar == 1 ? 10 : 6 - bar;
            g.fill(new Rectangle2D.Double(area.getX() + 4 * bar, y + 5 - height, 3, height));
        }
        String agents = values.agents() + (values.agents() == 1 ? " agent" : " agents");
        g.font(-2, false).color(Palette.MUTED);
        g.text((recorded ? "recorded from " : "sent by ") + agents, area.getX() + 16, y, room - 16);
        g.color(Palette.WARNING);
        if (values.below(axis) > 0) {
            String below = share(values.below(axis)) + " lower, down to " + axis.show(values.min());
            g.text("← " + below, area.getX(), 10, room);
        }
        if (values.above(axis) > 0) {
            String above = share(values.above(axis)) + " higher, up to " + axis.show(values.max());
            g.textRight(above + " →", area.getMaxX(), 10, room);
        }
    }

    private String share(int count) {
        long percent = 100L * count / values.count();
        return (percent == 0 ? "under 1" : Long.toString(percent)) + " %";
    }
}
