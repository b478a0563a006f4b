package dev.ponder.editor.view.drawer;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.editor.analysis.ReplayDifferences;
import dev.ponder.editor.analysis.TransitionCounts;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.live.FrameHistory;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.LineList;
import dev.ponder.editor.view.kit.ListLine;
import dev.ponder.editor.view.timeline.TimeFormat;
import dev.ponder.editor.workspace.BackgroundWorker;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.LiveLink;
import dev.ponder.editor.workspace.SituationSource;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.situation.GoalTarget;
import java.awt.Color;
import java.util.List;
import java.util.Locale;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The Replay tab: the recorded frames in which the edited design picks another goal than the game's design did. */
@SuppressWarnings("serial")
public final class ReplayPanel extends JPanel {
    private record Request(Scorer scorer, FrameHistory history, SituationSource source) {}

    private record Result(Request request, ReplayDifferences replay) {}

    private record TransitionLine(TransitionCounts.Transition transition, boolean chosen) implements ListLine {
        @Override
        public Object key() {
            return label();
        }

        @Override
        public @Nullable Color band() {
            return chosen ? Palette.SELECTION.color() : null;
        }

        @Override
        public void paint(ScaledGraphics g, double middle, double right) {
            double used = g.color(Palette.MUTED).textRight(Long.toString(transition.count()), right, middle, 60);
            g.color(Palette.TEXT).text(label(), indent(), middle, right - used - indent() - 6);
        }

        @Override
        public String tip() {
            return toString();
        }

        @Override
        public String toString() {
            return label() + ", " + transition.count();
        }

        private String label() {
            return ReplayPanel.label(transition.was(), transition.now());
        }
    }

    private record DifferenceLine(ReplayDifferences.Difference difference, FrameHistory history, Workspace workspace)
            implements ListLine {
        @Override
        public @Nullable Color band() {
            return difference.frame() == workspace.now().preview().storedFrame() ? Palette.SELECTION.color() : null;
        }

        @Override
        public Object key() {
            return difference.frame();
        }

        @Override
        public int indent() {
            return 13;
        }

        @Override
        public void paint(ScaledGraphics g, double middle, double right) {
            g.color(Palette.MUTED).textRight(time(), 70, middle, 62);
            double width = Math.min(110, right / 4);
            g.color(Palette.SOFT).text(history.nameOf(difference.frame().agent()), 82, middle, width - 8);
            g.color(Palette.TEXT).text(change(), 82 + width, middle, right - 82 - width);
        }

        @Override
        public String tip() {
            return toString();
        }

        @Override
        public String toString() {
            return time() + ", " + history.nameOf(difference.frame().agent()) + ", " + change();
        }

        private String time() {
            return TimeFormat.time(difference.frame().time(), 1);
        }

        private String change() {
            return label(
                    difference.was() == null ? null : difference.was().label(),
                    difference.now() == null ? null : difference.now().label());
        }
    }

    private static final int ROW_HEIGHT = 22;

    private final transient Workspace workspace;
    private final transient BackgroundWorker<Request, Result> worker;
    private final JLabel count = Controls.named(Controls.label("", ""), "Replay count");
    private final LineList<TransitionLine> changes =
            new LineList<>("Goal to goal", ROW_HEIGHT, this::filterBy, line -> {});
    private final LineList<DifferenceLine> differenceList;
    private transient volatile @Nullable Request requested;
    private transient @Nullable Result result;
    private transient @Nullable String filter;

    public ReplayPanel(Workspace workspace, LiveLink liveLink) {
        super(new MigLayout(
                "insets 4 0 4 0, gap 0 4, fill", "[0:0,grow 38,fill][0:0,grow 62,fill]", "[][0:0,grow,fill]"));
        this.workspace = workspace;
        setOpaque(false);
        differenceList = new LineList<>(
                "Differences",
                ROW_HEIGHT,
                line -> liveLink.show(line.difference().frame()),
                line -> {});
        worker = new BackgroundWorker<>(workspace, this::replay, this::show);
        add(count, "span, gapleft 18, wmin 0, wrap");
        add(Controls.scrolling(Controls.styled(changes, "canvas")));
        add(Controls.scrolling(Controls.styled(differenceList, "canvas")));
        workspace.listen(state -> follow());
        addHierarchyListener(event -> follow());
    }

    private static String label(@Nullable String was, @Nullable String now) {
        return requireNonNullElse(was, "nothing") + "  becomes  " + requireNonNullElse(now, "nothing");
    }

    private static @Nullable String goal(@Nullable GoalTarget goalTarget) {
        return goalTarget == null ? null : goalTarget.task();
    }

    /** New frames alone do not cancel it, or it might never finish while a game runs. */
    private boolean isOutOfDate(Request request) {
        Request latest = requested;
        return latest != null && (latest.scorer() != request.scorer() || latest.source() != request.source());
    }

    private Result replay(Request request) {
        return new Result(
                request, ReplayDifferences.of(request.scorer(), request.history(), () -> isOutOfDate(request)));
    }

    private void follow() {
        EditorState state = workspace.now();
        differenceList.repaint();
        Request before = requested;
        Request request = new Request(
                state.evaluation().scorer(),
                state.preview().frameHistory(),
                state.preview().timelineSource());
        if (isShowing()
                && (before == null || before.scorer() != request.scorer() || before.history() != request.history())) {
            requested = request;
            if (before == null || isOutOfDate(before)) {
                count.setText("Replaying…");
            }
            worker.ask(request);
        }
    }

    private void filterBy(TransitionLine change) {
        filter = change.label().equals(filter) ? null : change.label();
        if (result != null) {
            show(result);
        }
    }

    private static String summary(int differing, long frames) {
        if (frames == 0) {
            return "There are no frames to replay yet.";
        }
        return differing == 0
                ? String.format(Locale.ROOT, "This design decides all %,d frames as the game's did.", frames)
                        + " Edit it to see what would change."
                : String.format(Locale.ROOT, "This design decides %,d of %,d frames differently.", differing, frames);
    }

    private void show(Result found) {
        result = found;
        ReplayDifferences replay = found.replay();
        count.setText(summary(replay.differences().size(), replay.frames()));
        List<TransitionLine> table = replay.transitions().stream()
                .map(transition -> new TransitionLine(
                        transition, label(transition.was(), transition.now()).equals(filter)))
                .toList();
        changes.show(table);
        boolean filtered = table.stream().anyMatch(TransitionLine::chosen);
        differenceList.show(replay.differences().stream()
                .filter(it -> !filtered || label(goal(it.was()), goal(it.now())).equals(filter))
                .map(difference ->
                        new DifferenceLine(difference, found.request().history(), workspace))
                .toList());
    }
}
