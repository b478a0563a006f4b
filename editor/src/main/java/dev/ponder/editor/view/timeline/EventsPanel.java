package dev.ponder.editor.view.timeline;

import static java.util.stream.Collectors.joining;

import dev.ponder.design.Section;
import dev.ponder.editor.analysis.GoalHistory;
import dev.ponder.editor.analysis.SwitchCause;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.live.AgentTrack;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.LineList;
import dev.ponder.editor.view.kit.ListLine;
import dev.ponder.editor.workspace.BackgroundWorker;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Preview;
import dev.ponder.editor.workspace.SituationSource;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.link.Frame;
import java.awt.Color;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The Events tab: the selected agent's events and their reasons. A click shows the event's frame. */
@SuppressWarnings("serial")
public final class EventsPanel extends JPanel {
    private static final int ROW_HEIGHT = 22;

    private final class EventLine implements ListLine {
        private final GoalHistory.TimedEvent timed;
        private @Nullable Scorer explainedBy;
        private String reason = "";

        EventLine(GoalHistory.TimedEvent timed) {
            this.timed = timed;
        }

        /** Works out the cause of a switch only for the rows that are looked at. */
        String reason() {
            Scorer scorer = workspace.now().evaluation().scorer();
            if (scorer != explainedBy) {
                explainedBy = scorer;
                reason = SwitchCause.orText(scorer, track, timed);
            }
            return reason;
        }

        @Override
        public Object key() {
            return timed;
        }

        @Override
        public @Nullable Color band() {
            return timed.frame() != marked ? null : Palette.faded(Palette.SELECTION.color(), marked == shown ? 1 : 0.5);
        }

        @Override
        public void paint(ScaledGraphics g, double middle, double right) {
            Frame.Event event = timed.event();
            if (timed.frame() == marked) {
                g.color(Palette.ACCENT).fill(ScaledGraphics.line(8, middle - 4, 13, middle, 8, middle + 4));
            }
            g.font(-1, false).color(Palette.MUTED).textRight(TimeFormat.time(timed.time(), 2), 78, middle, 66);
            EventMarks.draw(g, event.kind(), 94, middle);
            g.color(event.kind() == Frame.Event.Kind.FAILURE ? Palette.BAD : Palette.MUTED)
                    .text(event.kind().word(), 105, middle, 56);
            EditorState state = workspace.now();
            int task = state.catalog().indexOf(Section.TASK, event.task());
            if (task >= 0 && state.design().tasks().get(task).isGoal()) {
                g.color(Palette.ofTask(state.design(), task)).fillBox(164, middle - 4.5, 9, 9, 2.5);
            }
            // Most reasons start with the task's name, which is then written only once.
            String rest = reason().startsWith(event.task() + " ")
                    ? reason().substring(event.task().length())
                    : "  " + reason();
            double left = 178 + g.font(0, false).color(Palette.TEXT).text(event.task(), 178, middle, (right - 178) / 2);
            g.color(Palette.SOFT).text(rest, left, middle, right - left);
        }

        @Override
        public String tip() {
            return Stream.of(reason(), timed.event().text())
                    .distinct()
                    .collect(Collectors.joining("\n"))
                    .strip();
        }

        @Override
        public String toString() {
            Frame.Event event = timed.event();
            String time = TimeFormat.time(timed.time(), 2);
            String mark = timed.frame() == marked ? "on show" : "";
            return Stream.of(time, event.kind().word(), event.task(), reason(), mark)
                    .filter(part -> !part.isEmpty())
                    .collect(joining(", "));
        }
    }

    private final transient Workspace workspace;
    private final transient BackgroundWorker<AgentTrack, List<EventLine>> worker;
    private final LineList<EventLine> list;
    private final JScrollPane pane;
    private final JButton back;
    private final JLabel empty = Controls.named(Controls.label("", "muted"), "No events");
    private transient AgentTrack track = AgentTrack.EMPTY;
    private transient @Nullable StoredFrame shown;
    /** The latest frame with events, at or before the frame that is shown. */
    private transient @Nullable StoredFrame marked;

    /** Takes the panel of breakpoints, which it shows at its right. */
    public EventsPanel(Workspace workspace, BreakpointPanel breakpoints) {
        super(new MigLayout("insets 4 0 2 0, gap 0, fill, hidemode 3", "[0:0,grow,fill]", "[0:0,grow,fill][grow 0]"));
        this.workspace = workspace;
        Controls.styled(this, "canvas");
        worker = new BackgroundWorker<>(
                workspace,
                asked -> GoalHistory.of(asked).events().stream()
                        .map(EventLine::new)
                        .toList(),
                this::showResult);
        list = new LineList<>("Events", ROW_HEIGHT, entry -> workspace.showFrame(entry.timed.frame()), entry -> {});
        list.setOpaque(false);
        Controls.onKey(list, "END", () -> workspace.showFrame(null));
        pane = Controls.scrolling(list);
        empty.setHorizontalAlignment(SwingConstants.CENTER);
        back = TimelinePanel.backButton(() -> workspace.showFrame(null));
        add(pane, "cell 0 0");
        add(empty, "cell 0 0");
        add(breakpoints, "east, w 0:pref:45%");
        add(back, "cell 0 1, growx 0, alignx right, h 20!, gap 0 6 2 0");
        addHierarchyListener(event -> refresh());
        workspace.listen(state -> refresh());
    }

    private void refresh() {
        if (!isShowing()) {
            return;
        }
        Preview preview = workspace.now().preview();
        if (preview.track() != track) {
            track = preview.track();
            worker.ask(track);
        }
        if (preview.storedFrame() != shown) {
            shown = preview.storedFrame();
            mark();
            reveal();
        }
        back.setVisible(shown != null && preview.timelineSource() == SituationSource.LIVE);
        showEmptyState();
        list.repaint();
    }

    private void showResult(List<EventLine> entries) {
        List<EventLine> before = list.lines();
        Rectangle view = pane.getViewport().getViewRect();
        int height = list.getFixedCellHeight();
        // Old events drop off the top, and the rows in view should stay where they are.
        int top = Math.min(view.y / height, before.size() - 1);
        int moved = Math.min(top, entries.size() - 1);
        while (moved >= 0 && !entries.get(moved).timed.equals(before.get(top).timed)) {
            moved--;
        }
        boolean atNewest = view.y + view.height >= (before.size() - 1) * height;
        list.show(entries);
        showEmptyState();
        mark();
        validate();
        if (moved < 0 || (shown == null && atNewest)) {
            reveal();
        } else {
            pane.getViewport().setViewPosition(new Point(0, view.y - (top - moved) * height));
        }
    }

    private void mark() {
        List<StoredFrame> frames = track.frames();
        int index = shown == null ? -1 : track.indexOf(shown);
        while (index >= 0 && frames.get(index).events().isEmpty()) {
            index--;
        }
        marked = index < 0 ? null : frames.get(index);
    }

    /** Scrolls to the marked event, or to the newest while following the live game. */
    private void reveal() {
        List<EventLine> entries = list.lines();
        EventLine picked = list.getSelectedValue();
        if (picked != null && picked.timed.frame() == marked) {
            return;
        }
        list.clearSelection();
        int row = entries.size() - 1;
        while (shown != null && row > 0 && entries.get(row).timed.frame() != marked) {
            row--;
        }
        list.ensureIndexIsVisible(Math.min(row + 2, entries.size() - 1));
        list.ensureIndexIsVisible(Math.max(0, row - 2));
    }

    private void showEmptyState() {
        boolean none = list.lines().isEmpty();
        pane.setVisible(!none);
        empty.setVisible(none);
        empty.setText(
                track.frames().isEmpty()
                        ? TimelinePanel.whyEmpty(workspace.now().preview())
                        : "The game has sent no events for this agent.");
    }
}
