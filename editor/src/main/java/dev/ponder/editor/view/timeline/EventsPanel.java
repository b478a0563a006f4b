package dev.ponder.editor.view.timeline;

import static java.util.stream.Collectors.joining;

import dev.ponder.design.Section;
import dev.ponder.editor.analysis.GoalHistory;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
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
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The chosen agent's events with their reasons, each a click from its moment. */
@SuppressWarnings("serial")
public final class EventsPanel extends JPanel {
    private static final int ROW_HEIGHT = 22;

    private final class Entry implements ListLine {
        private final GoalHistory.TimedEvent happening;

        Entry(GoalHistory.TimedEvent happening) {
            this.happening = happening;
        }

        @Override
        public Object key() {
            return happening;
        }

        @Override
        public @Nullable Color band() {
            return happening.frame() != marked
                    ? null
                    : Palette.faded(Palette.SELECTION.color(), marked == shown ? 1 : 0.5);
        }

        @Override
        public void paint(ScaledGraphics ink, double middle, double right) {
            Frame.Event event = happening.event();
            if (happening.frame() == marked) {
                ink.color(Palette.ACCENT).fill(ScaledGraphics.line(8, middle - 4, 13, middle, 8, middle + 4));
            }
            ink.font(-1, false).color(Palette.MUTED).textRight(TimeFormat.time(happening.time(), 2), 78, middle, 66);
            EventMarks.draw(ink, event.kind(), 94, middle);
            ink.color(event.kind() == Frame.Event.Kind.FAILURE ? Palette.BAD : Palette.MUTED)
                    .text(event.kind().word(), 105, middle, 56);
            EditorState work = workspace.now();
            int task = work.catalog().indexOf(Section.TASK, event.task());
            if (task >= 0 && work.design().tasks().get(task).isGoal()) {
                ink.color(Palette.ofTask(work.design(), task)).fillBox(164, middle - 4.5, 9, 9, 2.5);
            }
            double reason = 178 + Math.min(150, right * 0.17);
            ink.font(0, false).color(Palette.TEXT).text(event.task(), 178, middle, reason - 186);
            ink.color(Palette.SOFT).text(event.text(), reason, middle, right - reason);
        }

        @Override
        public String tip() {
            return happening.event().text();
        }

        @Override
        public String toString() {
            Frame.Event event = happening.event();
            String time = TimeFormat.time(happening.time(), 2);
            String mark = happening.frame() == marked ? "on show" : "";
            return Stream.of(time, event.kind().word(), event.task(), event.text(), mark)
                    .filter(part -> !part.isEmpty())
                    .collect(joining(", "));
        }
    }

    private final transient Workspace workspace;
    private final transient BackgroundWorker<AgentTrack, List<Entry>> reader;
    private final LineList<Entry> list;
    private final JScrollPane pane;
    private final JButton back;
    private final JLabel empty = Controls.named(Controls.label("", "muted"), "No events");
    private transient AgentTrack track = AgentTrack.EMPTY;
    private transient @Nullable StoredFrame shown;
    /** The latest moment with events that is not after the one on show. */
    private transient @Nullable StoredFrame marked;

    public EventsPanel(Workspace workspace) {
        super(new MigLayout("insets 4 0 2 0, gap 0, fill, hidemode 3", "[0:0,grow,fill]", "[0:0,grow,fill][grow 0]"));
        this.workspace = workspace;
        Controls.styled(this, "canvas");
        reader = new BackgroundWorker<>(
                workspace,
                asked -> GoalHistory.of(asked).events().stream().map(Entry::new).toList(),
                this::take);
        list = new LineList<>("Events", ROW_HEIGHT, entry -> workspace.showFrame(entry.happening.frame()), entry -> {});
        list.setOpaque(false);
        Controls.onKey(list, "END", () -> workspace.showFrame(null));
        pane = Controls.scrolling(list);
        empty.setHorizontalAlignment(SwingConstants.CENTER);
        back = TimelinePanel.backButton(() -> workspace.showFrame(null));
        add(pane, "cell 0 0");
        add(empty, "cell 0 0");
        add(back, "cell 0 1, growx 0, alignx right, h 20!, gap 0 6 2 0");
        addHierarchyListener(event -> refresh());
        workspace.listen(work -> refresh());
    }

    private void refresh() {
        if (!isShowing()) {
            return;
        }
        Preview preview = workspace.now().preview();
        if (preview.track() != track) {
            track = preview.track();
            reader.ask(track);
        }
        if (preview.storedFrame() != shown) {
            shown = preview.storedFrame();
            mark();
            reveal();
        }
        back.setVisible(shown != null && preview.timelineSource() == SituationSource.LIVE);
        showEmptiness();
        list.repaint();
    }

    private void take(List<Entry> entries) {
        List<Entry> before = list.lines();
        Rectangle view = pane.getViewport().getViewRect();
        int height = list.getFixedCellHeight();
        // Old events drop off the top, and the rows in view should stay where they are.
        int top = Math.min(view.y / height, before.size() - 1);
        int moved = Math.min(top, entries.size() - 1);
        while (moved >= 0 && !entries.get(moved).happening.equals(before.get(top).happening)) {
            moved--;
        }
        boolean atNewest = view.y + view.height >= (before.size() - 1) * height;
        list.show(entries);
        showEmptiness();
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

    /** Scrolls to the marked event, or to the newest when it is now. */
    private void reveal() {
        List<Entry> entries = list.lines();
        Entry picked = list.getSelectedValue();
        if (picked != null && picked.happening.frame() == marked) {
            return;
        }
        list.clearSelection();
        int row = entries.size() - 1;
        while (shown != null && row > 0 && entries.get(row).happening.frame() != marked) {
            row--;
        }
        list.ensureIndexIsVisible(Math.min(row + 2, entries.size() - 1));
        list.ensureIndexIsVisible(Math.max(0, row - 2));
    }

    private void showEmptiness() {
        boolean none = list.lines().isEmpty();
        pane.setVisible(!none);
        empty.setVisible(none);
        empty.setText(
                track.frames().isEmpty()
                        ? TimelinePanel.whyEmpty(workspace.now().preview())
                        : "The game has sent no events for this agent.");
    }
}
