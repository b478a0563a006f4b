package dev.ponder.editor.view.timeline;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.editor.analysis.BreakpointSearch.Hit;
import dev.ponder.editor.analysis.Crowd;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.live.AgentTrack;
import dev.ponder.editor.live.FrameHistory;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.LineList;
import dev.ponder.editor.workspace.BackgroundWorker;
import dev.ponder.editor.workspace.Breakpoints;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.LiveLink;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.text.Names;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import javax.swing.JPanel;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The Crowd tab: a lane for each agent, over the times that the timeline shows. */
@SuppressWarnings("serial")
public final class CrowdPanel extends JPanel {
    static final double COUNT_ROOM = 64;
    private static final double NAME_ROOM = 118;
    private static final int HEIGHT = 250;

    private record Request(FrameHistory history, CrowdFilter filter, Crowd earlier) {}

    private record Result(Crowd all, Crowd shown) {}

    private final transient Workspace workspace;
    private final transient Breakpoints breakpoints;
    private final transient TimelineNavigation navigation;
    private final transient Bindings bind;
    private final transient BackgroundWorker<Request, Result> worker;
    private final transient Map<String, Color> colors = new HashMap<>();
    private final LineList<LaneLine> list;
    private final GoalShares shares = new GoalShares(this);
    private final JTextField search = Controls.searchField("Name, profile or goal", this::refresh);
    private CrowdFilter.Only only = CrowdFilter.Only.ALL;
    private CrowdFilter.Order order = CrowdFilter.Order.ARRIVAL;
    private transient @Nullable Request requested;
    private transient Result result = new Result(Crowd.EMPTY, Crowd.EMPTY);
    private transient PlotRange times = PlotRange.UNIT;
    private transient List<?> painted = List.of();
    private double cursor = Double.NaN;

    public CrowdPanel(Workspace workspace, LiveLink liveLink, Breakpoints breakpoints, TimelinePanel timeline) {
        super(new MigLayout(
                "insets 2 0 0 0, gap 6 3, fill, wrap, hidemode 3",
                "[0:0,grow,fill]",
                "[24!,fill][" + GoalShares.HEIGHT + "!,fill]0[0:0,grow,fill]"));
        this.workspace = workspace;
        this.breakpoints = breakpoints;
        navigation = timeline.navigation();
        bind = new Bindings(workspace);
        worker = new BackgroundWorker<>(
                workspace,
                request -> {
                    Crowd all = request.earlier.after(request.history);
                    return new Result(all, request.filter.apply(all));
                },
                this::showResult);
        Controls.styled(this, "canvas").setMinimumSize(UIScale.scale(new Dimension(0, HEIGHT)));
        list = Controls.styled(
                new LineList<>(
                        "Crowd",
                        LaneLine.HEIGHT,
                        line -> liveLink.choose(line.lane().agent().id()),
                        line -> {}),
                "canvas");
        list.setOverlay(g -> drawCursor(g, 0, ScaledGraphics.unscaled(list.getHeight())));
        Controls.onKey(list, "END", navigation::backToNow);
        Mouse mouse = new Mouse();
        list.addMouseListener(mouse);
        list.addMouseMotionListener(mouse);
        Controls.handleMouse(shares, mouse);

        JPanel bar = Controls.panel("insets 0 14 0 8, gap 6 0, nogrid, fillx, hidemode 3", "", "[24!,fill]");
        bar.add(search, "w 90:170:170");
        bar.add(
                bind.choice("Show", () -> List.of(CrowdFilter.Only.values()), it -> it.title, () -> only, it -> {
                    only = it;
                    refresh();
                }),
                "w 80:pref:");
        bar.add(
                bind.choice(
                        "Order",
                        () -> List.of(CrowdFilter.Order.values()),
                        it -> "By " + Names.key(it.name()),
                        () -> order,
                        it -> {
                            order = it;
                            refresh();
                        }),
                "w 80:pref:");
        bar.add(
                bind.label(
                        "caption",
                        () -> result.shown.lanes().size() + " of "
                                + result.all.lanes().size()),
                "wmin 0, pushx");
        bar.add(bind.visibleWhen(navigation::isBehind, TimelinePanel.backButton(navigation::backToNow)));
        add(bar);
        add(shares);
        add(Controls.scrolling(list));
        addHierarchyListener(event -> refresh());
        workspace.listen(state -> refresh());
    }

    Crowd shown() {
        return result.shown;
    }

    /** The scroll bar comes and goes, so the axis goes by the panel's width. */
    TimeAxis axis() {
        return new TimeAxis(
                NAME_ROOM, Math.max(NAME_ROOM + 20, ScaledGraphics.unscaled(getWidth()) - COUNT_ROOM - 10), times);
    }

    boolean isWatched(Crowd.Lane lane) {
        return lane.agent().id().equals(workspace.now().preview().agent());
    }

    List<Hit> hitsOf(Crowd.Lane lane) {
        return breakpoints.hitsOf(lane.agent().id());
    }

    Color colorOf(String goal) {
        return colors.computeIfAbsent(
                goal, name -> GoalBand.colorOf(workspace.now().catalog(), name, Palette.CANVAS.color()));
    }

    void drawCursor(ScaledGraphics g, double top, double bottom) {
        if (!Double.isNaN(cursor) && axis().shows(cursor)) {
            axis().drawCursor(g, cursor, top, bottom, false, false);
        }
    }

    private void refresh() {
        if (!isShowing()) {
            return;
        }
        EditorState state = workspace.now();
        Request request =
                new Request(state.preview().frameHistory(), new CrowdFilter(search.getText(), only, order), result.all);
        if (requested == null || requested.history != request.history || !requested.filter.equals(request.filter)) {
            requested = request;
            worker.ask(request);
        }
        bind.refresh();
        times = navigation.track().frames().isEmpty() ? times : navigation.times();
        StoredFrame frame = navigation.cursor();
        double was = cursor;
        cursor = frame == null ? Double.NaN : frame.time();
        List<?> now = Arrays.asList(
                times, state.catalog(), state.preview().agent(), breakpoints.hits(), Palette.CANVAS.color());
        if (!now.equals(painted)) {
            painted = now;
            colors.clear();
            repaint();
        } else if (Double.compare(was, cursor) != 0) {
            DoubleStream.of(was, cursor)
                    .filter(time -> !Double.isNaN(time))
                    .forEach(time -> repaint(
                            UIScale.scale((int) axis().x(time) - 3), shares.getY(), UIScale.scale(7), getHeight()));
        }
    }

    private void showResult(Result newer) {
        result = newer;
        list.show(newer.shown.lanes().stream()
                .map(lane -> new LaneLine(lane, this))
                .toList());
        bind.refresh();
        shares.repaint();
    }

    /** A press on a lane has chosen its agent already. Over the axis, a press or a drag also moves the time. */
    private final class Mouse extends MouseAdapter {
        @Override
        public void mousePressed(MouseEvent event) {
            if (Controls.isLeftPress(event)
                    && ScaledGraphics.unscaled(event.getX()) >= NAME_ROOM
                    && ScaledGraphics.unscaled(event.getX()) <= axis().right()) {
                navigation.grab(times);
                mouseDragged(event);
            }
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            AgentTrack track = navigation.track();
            if (navigation.isGrabbed() && !track.frames().isEmpty()) {
                navigation.show(track.frames().get(track.indexAt(times.clamp(timeAt(event)))));
            }
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            navigation.release();
        }

        @Override
        public void mouseWheelMoved(MouseWheelEvent event) {
            if (!navigation.track().frames().isEmpty() && !navigation.isGrabbed()) {
                navigation.turnWheel(event, times.clamp(timeAt(event)));
                refresh();
            }
        }

        private double timeAt(MouseEvent event) {
            return axis().time(ScaledGraphics.unscaled(event.getX()));
        }
    }
}
