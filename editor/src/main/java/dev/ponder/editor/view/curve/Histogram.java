package dev.ponder.editor.view.curve;

import dev.ponder.design.Reading;
import dev.ponder.design.Task;
import dev.ponder.editor.analysis.SentValues;
import dev.ponder.editor.analysis.ValueSurvey;
import dev.ponder.editor.chart.Ink;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.Trace;
import dev.ponder.editor.edit.Axis;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.live.Past;
import dev.ponder.editor.workspace.Background;
import dev.ponder.editor.workspace.Source;
import dev.ponder.editor.workspace.Work;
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
            Scorer scorer, Reading reading, @Nullable Task goal, Past past) {
        boolean isLike(@Nullable Question other) {
            return other != null
                    && past == other.past
                    && scorer == other.scorer
                    && reading.equals(other.reading)
                    && goal == other.goal;
        }
    }

    private final Background<Question, SentValues> survey;
    private @Nullable Question asked;
    private SentValues values = SentValues.NONE;
    private boolean recorded;

    Histogram(Workspace workspace, Runnable changed) {
        ValueSurvey reader = new ValueSurvey();
        survey = new Background<>(
                workspace,
                question -> reader.of(question.scorer(), question.reading(), question.goal(), question.past()),
                found -> {
                    boolean differs = !found.isLike(values);
                    values = found;
                    if (differs) {
                        changed.run();
                    }
                });
    }

    void follow(Work work, Reading reading) {
        if (work.isDragging() || work.evaluation().design() != work.design()) {
            return;
        }
        recorded = work.bench().filmed() == Source.RECORDING;
        Question question = new Question(
                work.evaluation().scorer(),
                reading,
                work.design().at(work.selection().entry()) instanceof Task task ? task : null,
                work.bench().past());
        if (!question.isLike(asked)) {
            asked = question;
            survey.ask(question);
        }
    }

    /** Returns the heights of bars that share the axis equally, on the scale of the scores. */
    double[] heights(Trace trace) {
        int[] counts = values.bins(
                trace.axis(), trace.bars().isEmpty() ? BINS : trace.bars().size());
        double most = Arrays.stream(counts).max().orElse(0);
        return Arrays.stream(counts)
                .mapToDouble(count -> count == 0 ? 0 : Math.max(LOWEST, TALLEST * count / most))
                .toArray();
    }

    /** Says under the plot what the bars are, and above it what lies beyond each end. */
    void label(Ink ink, Rectangle2D area, Trace trace, double bottom) {
        if (values.count() == 0) {
            return;
        }
        Axis axis = trace.axis();
        double room = area.getWidth() * 0.36;
        double y = bottom - 11;
        ink.color(Palette.faded(Palette.MUTED.color(), 0.5));
        for (int bar = 0; bar < 3; bar++) {
            double height = bar == 1 ? 10 : 6 - bar;
            ink.fill(new Rectangle2D.Double(area.getX() + 4 * bar, y + 5 - height, 3, height));
        }
        ink.font(-2, false)
                .color(Palette.MUTED)
                .text(
                        (recorded ? "recorded from " : "sent by ")
                                + values.agents()
                                + (values.agents() == 1 ? " agent" : " agents"),
                        area.getX() + 16,
                        y,
                        room - 16);
        ink.color(Palette.WARNING);
        if (values.below(axis) > 0) {
            ink.text(
                    "← " + share(values.below(axis)) + " lower, down to " + axis.show(values.least()),
                    area.getX(),
                    10,
                    room);
        }
        if (values.above(axis) > 0) {
            ink.textRight(
                    share(values.above(axis)) + " higher, up to " + axis.show(values.most()) + " →",
                    area.getMaxX(),
                    10,
                    room);
        }
    }

    private String share(int count) {
        long percent = 100L * count / values.count();
        return (percent == 0 ? "under 1" : Long.toString(percent)) + " %";
    }
}
