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
import dev.ponder.editor.workspace.BackgroundWorker;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.LiveLink;
import dev.ponder.editor.workspace.SituationSource;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.situation.GoalTarget;
import dev.ponder.text.Rounding;
import java.awt.Color;
import java.util.List;
import java.util.Locale;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The moments of the past that the design on screen decides differently: how many, from goal to goal, and each one. */
@SuppressWarnings("serial")
public final class ReplayPanel extends JPanel {
    private record Question(Scorer scorer, FrameHistory past, SituationSource source) {}

    private record Answer(Question question, ReplayDifferences replay) {}

    private record Change(TransitionCounts.Transition tally, boolean chosen) implements ListLine {
        @Override
        public Object key() {
            return label();
        }

        @Override
        public @Nullable Color band() {
            return chosen ? Palette.SELECTION.color() : null;
        }

        @Override
        public void paint(ScaledGraphics ink, double middle, double right) {
            double used = ink.color(Palette.MUTED).textRight(Long.toString(tally.count()), right, middle, 60);
            ink.color(Palette.TEXT).text(label(), indent(), middle, right - used - indent() - 6);
        }

        @Override
        public String tip() {
            return toString();
        }

        @Override
        public String toString() {
            return label() + ", " + tally.count();
        }

        private String label() {
            return ReplayPanel.label(tally.was(), tally.now());
        }
    }

    private record Place(ReplayDifferences.Difference difference, FrameHistory past, Workspace workspace)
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
        public void paint(ScaledGraphics ink, double middle, double right) {
            ink.color(Palette.MUTED).textRight(time(), 70, middle, 62);
            double width = Math.min(110, right / 4);
            ink.color(Palette.SOFT).text(past.nameOf(difference.frame().agent()), 82, middle, width - 8);
            ink.color(Palette.TEXT).text(change(), 82 + width, middle, right - 82 - width);
        }

        @Override
        public String tip() {
            return toString();
        }

        @Override
        public String toString() {
            return time() + ", " + past.nameOf(difference.frame().agent()) + ", " + change();
        }

        private String time() {
            return Rounding.fixed(difference.frame().time(), 1) + " s";
        }

        private String change() {
            return label(
                    difference.was() == null ? null : difference.was().label(),
                    difference.now() == null ? null : difference.now().label());
        }
    }

    private static final int ROW_HEIGHT = 22;

    private final transient Workspace workspace;
    private final transient BackgroundWorker<Question, Answer> replayer;
    private final JLabel count = Controls.named(Controls.label("", ""), "Replay count");
    private final LineList<Change> changes = new LineList<>("Goal to goal", ROW_HEIGHT, this::narrow, line -> {});
    private final LineList<Place> places;
    private transient volatile @Nullable Question asked;
    private transient @Nullable Answer answer;
    private transient @Nullable String narrowedTo;

    public ReplayPanel(Workspace workspace, LiveLink attachment) {
        super(new MigLayout(
                "insets 4 0 4 0, gap 0 4, fill", "[0:0,grow 38,fill][0:0,grow 62,fill]", "[][0:0,grow,fill]"));
        this.workspace = workspace;
        setOpaque(false);
        places = new LineList<>(
                "Differences",
                ROW_HEIGHT,
                place -> attachment.show(place.difference().frame()),
                line -> {});
        replayer = new BackgroundWorker<>(workspace, this::replay, this::show);
        add(count, "span, gapleft 18, wmin 0, wrap");
        add(Controls.scrolling(Controls.styled(changes, "canvas")));
        add(Controls.scrolling(Controls.styled(places, "canvas")));
        workspace.listen(work -> follow());
        addHierarchyListener(event -> follow());
    }

    private static String label(@Nullable String was, @Nullable String now) {
        return requireNonNullElse(was, "nothing") + "  becomes  " + requireNonNullElse(now, "nothing");
    }

    private static @Nullable String goal(@Nullable GoalTarget goalTarget) {
        return goalTarget == null ? null : goalTarget.task();
    }

    /** New frames alone do not cancel it, or it might never finish while a game runs. */
    private boolean isOutOfDate(Question question) {
        Question latest = asked;
        return latest != null && (latest.scorer() != question.scorer() || latest.source() != question.source());
    }

    private Answer replay(Question question) {
        return new Answer(
                question, ReplayDifferences.of(question.scorer(), question.past(), () -> isOutOfDate(question)));
    }

    private void follow() {
        EditorState work = workspace.now();
        places.repaint();
        Question before = asked;
        Question question = new Question(
                work.evaluation().scorer(),
                work.preview().frameHistory(),
                work.preview().timelineSource());
        if (isShowing()
                && (before == null || before.scorer() != question.scorer() || before.past() != question.past())) {
            asked = question;
            if (before == null || isOutOfDate(before)) {
                count.setText("Replaying…");
            }
            replayer.ask(question);
        }
    }

    private void narrow(Change change) {
        narrowedTo = change.label().equals(narrowedTo) ? null : change.label();
        if (answer != null) {
            show(answer);
        }
    }

    private static String summary(int differing, long frames) {
        if (frames == 0) {
            return "There are no frames to replay yet.";
        }
        String same = "This design decides all %,d frames as the game's did. Edit it to see what would change.";
        return differing == 0
                ? String.format(Locale.ROOT, same, frames)
                : String.format(Locale.ROOT, "This design decides %,d of %,d frames differently.", differing, frames);
    }

    private void show(Answer found) {
        answer = found;
        ReplayDifferences replay = found.replay();
        count.setText(summary(replay.differences().size(), replay.frames()));
        List<Change> table = replay.transitions().stream()
                .map(tally -> new Change(tally, label(tally.was(), tally.now()).equals(narrowedTo)))
                .toList();
        changes.show(table);
        boolean narrowed = table.stream().anyMatch(Change::chosen);
        places.show(replay.differences().stream()
                .filter(it -> !narrowed || label(goal(it.was()), goal(it.now())).equals(narrowedTo))
                .map(difference -> new Place(difference, found.question().past(), workspace))
                .toList());
    }
}
