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

/** What the game has really sent for a curve's reading, kept up to date in the background, and the words that go with its bars. */
final class Histogram {
    private static final int BINS = 50;
    /** The score up to which the tallest bar reaches. */
    private static final double TALLEST = 0.4;
    /** So that a rare value can be told from one that never occurs. */
    private static final double LOWEST = 0.015;

    private record Question(
            Scorer scorer,
            InputExpression expression,
            @Nullable Task goal,
            FrameHistory past) {
        boolean isLike(@Nullable Question other) {
            return other != null
                    && past == other.past
                    && scorer == other.scorer
                    && expression.equals(other.expression)
                    && goal == other.goal;
        }
    }

    private final BackgroundWorker<Question, SentValues> survey;
    private @Nullable Question asked;
    private SentValues values = SentValues.NONE;
    private boolean recorded;

    Histogram(Workspace workspace, Runnable changed) {
        SentValuesCollector reader = new SentValuesCollector();
        survey = new BackgroundWorker<>(
                workspace,
                question -> reader.of(question.scorer(), question.expression(), question.goal(), question.past()),
                found -> {
                    boolean differs = !found.isSameAs(values);
                    values = found;
                    if (differs) {
                        changed.run();
                    }
                });
    }

    void follow(EditorState work, InputExpression expression) {
        if (work.isDragging() || work.evaluation().design() != work.design()) {
            return;
        }
        recorded = work.preview().timelineSource() == SituationSource.RECORDING;
        Question question = new Question(
                work.evaluation().scorer(),
                expression,
                work.design().at(work.selection().entry()) instanceof Task task ? task : null,
                work.preview().frameHistory());
        if (!question.isLike(asked)) {
            asked = question;
            survey.ask(question);
        }
    }

    /** Returns the heights of bars that share the axis equally, on the scale of the scores. */
    double[] heights(PlottedCurve trace) {
        int options = trace.bars().size();
        int[] counts = values.bins(trace.axis(), options == 0 ? BINS : options);
        double most = Arrays.stream(counts).max().orElse(0);
        return Arrays.stream(counts)
                .mapToDouble(count -> count == 0 ? 0 : Math.max(LOWEST, TALLEST * count / most))
                .toArray();
    }

    /** Says under the plot what the bars are, and above it what lies beyond each end. */
    void label(ScaledGraphics ink, Rectangle2D area, PlottedCurve trace, double bottom) {
        if (values.count() == 0) {
            return;
        }
        PlotRange axis = trace.axis();
        double room = area.getWidth() * 0.36;
        double y = bottom - 11;
        ink.color(Palette.MUTED, 0.5);
        for (int bar = 0; bar < 3; bar++) {
            double height = bar == 1 ? 10 : 6 - bar;
            ink.fill(new Rectangle2D.Double(area.getX() + 4 * bar, y + 5 - height, 3, height));
        }
        String agents = values.agents() + (values.agents() == 1 ? " agent" : " agents");
        ink.font(-2, false).color(Palette.MUTED);
        ink.text((recorded ? "recorded from " : "sent by ") + agents, area.getX() + 16, y, room - 16);
        ink.color(Palette.WARNING);
        if (values.below(axis) > 0) {
            String below = share(values.below(axis)) + " lower, down to " + axis.show(values.min());
            ink.text("← " + below, area.getX(), 10, room);
        }
        if (values.above(axis) > 0) {
            String above = share(values.above(axis)) + " higher, up to " + axis.show(values.max());
            ink.textRight(above + " →", area.getMaxX(), 10, room);
        }
    }

    private String share(int count) {
        long percent = 100L * count / values.count();
        return (percent == 0 ? "under 1" : Long.toString(percent)) + " %";
    }
}
