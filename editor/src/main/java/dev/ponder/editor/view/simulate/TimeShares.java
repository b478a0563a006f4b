package dev.ponder.editor.view.simulate;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.design.Design;
import dev.ponder.design.Expectation;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.edit.SimulationEdits;
import dev.ponder.editor.simulation.MissedExpectation;
import dev.ponder.editor.simulation.SimulationReport;
import dev.ponder.editor.simulation.TimeText;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Plot;
import dev.ponder.editor.view.timeline.TimeAxis;
import dev.ponder.editor.workspace.ScenarioEdits;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.text.Names;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.Shape;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.UnaryOperator;
import javax.swing.JPanel;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;

/** The bars of how the time was spent, with each expected range. A drag along a bar sets its range. */
@SuppressWarnings("serial")
public final class TimeShares extends JPanel implements Plot {
    private static final double GRIP = 5;

    private final transient Workspace workspace;
    private final transient SimulationController controller;
    private int maxColumns = 3;
    private transient @Nullable Drag drag;

    /** The row whose range is being dragged, the end of it that stays, and the layout, which must not move meanwhile. */
    private record Drag(int row, double anchor, BarLayout layout) {}

    TimeShares(Workspace workspace, SimulationController controller) {
        this.workspace = workspace;
        this.controller = controller;
        Controls.named(Controls.styled(this, "canvas"), "Time spent");
        ToolTipManager.sharedInstance().registerComponent(this);
        Mouse mouse = new Mouse();
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
    }

    @Override
    public String title() {
        return "Time spent";
    }

    /** Returns the mean seconds that the first lane spends in a goal, as they are drawn; NaN while there are none. */
    public double secondsIn(int goal) {
        SimulationResults results = controller.results();
        DoubleSummaryStatistics time =
                results == null ? null : BarLayout.time(results.lanes().get(0), goal);
        return time == null ? Double.NaN : time.getAverage();
    }

    /** Returns the component's pixel for so many seconds along a goal's bar, once there are results. */
    public Point pointAt(int goal, double seconds) {
        BarLayout bars = bars(requireNonNull(controller.results()));
        int row = bars.goals().indexOf(goal);
        return ScaledGraphics.scaled(
                new Point2D.Double(bars.x(row, seconds), bars.bar(row).getCenterY()));
    }

    /** With room to spare, fewer and longer bars are easier to read and to drag along. */
    void setRoomy(boolean roomy) {
        maxColumns = roomy ? 2 : 3;
    }

    @Override
    public Dimension getPreferredSize() {
        SimulationResults results = controller.results();
        return UIScale.scale(
                new Dimension(0, results == null ? 0 : (int) bars(results).height()));
    }

    @Override
    public Dimension getMinimumSize() {
        return getPreferredSize();
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        SimulationResults results = controller.results();
        int row = results == null ? -1 : bars(results).rowAt(ScaledGraphics.unscaled(event.getPoint()));
        if (results == null || row < 0 || drag != null) {
            return null;
        }
        int goal = bars(results).goals().get(row);
        List<String> lines = new ArrayList<>(List.of(name(results, goal)));
        for (int lane = 0; lane < results.lanes().size(); lane++) {
            SimulationReport report = results.lanes().get(lane);
            DoubleSummaryStatistics time = BarLayout.time(report, goal);
            if (time != null) {
                lines.add((results.lanes().size() == 1
                                ? ""
                                : results.request().lanes().get(lane).label() + ": ")
                        + TimeText.brief(time.getMin())
                        + (time.getMax() > time.getMin() ? " to " + TimeText.brief(time.getMax()) : "")
                        + (goal == BarLayout.IDLE ? "" : ", " + report.describeStarts(goal)));
            }
        }
        Expectation.Bounds range = expected(results, goal);
        if (goal != BarLayout.IDLE) {
            lines.add(
                    range == null
                            ? "Drag along the bar to say how long it should be."
                            : "Expected: " + describe(range)
                                    + ".\nDrag an end to move it, or double-click to drop it.");
        }
        return Controls.wrapped(String.join("\n", lines));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        SimulationResults results = controller.results();
        if (results == null) {
            return;
        }
        try (ScaledGraphics g = new ScaledGraphics(graphics)) {
            BarLayout bars = bars(results);
            g.font(-1, false);
            for (int row = 0; row < bars.goals().size(); row++) {
                paintRow(g, results, bars, row);
            }
            Drag held = drag;
            Expectation.Bounds range =
                    held == null ? null : expected(results, bars.goals().get(held.row()));
            if (held != null && range != null) {
                Rectangle2D row = bars.row(held.row());
                double width = g.width(describe(range)) + 12;
                double top = row.getY() < row.getHeight() ? row.getMaxY() : row.getY() - 17;
                g.color(Palette.TEXT).fillBox(row.getMaxX() - width, top, width, 17, 4);
                g.color(Palette.CANVAS).text(describe(range), row.getMaxX() - width + 6, top + 8.5, width);
            }
        }
    }

    private void paintRow(ScaledGraphics g, SimulationResults results, BarLayout bars, int row) {
        int goal = bars.goals().get(row);
        Rectangle2D whole = bars.row(row);
        Rectangle2D bar = bars.bar(row);
        Color color = goal == BarLayout.IDLE ? Palette.MUTED.color() : Palette.ofTask(results.design(), goal);
        DoubleSummaryStatistics shown = BarLayout.time(results.lanes().get(controller.lane()), goal);
        boolean ran = shown != null && shown.getMax() > 0;
        g.color(ran ? Palette.TEXT : Palette.MUTED)
                .text(name(results, goal), whole.getX(), whole.getCenterY(), bar.getX() - whole.getX() - 4);
        g.color(ran ? Palette.SOFT : Palette.MUTED)
                .textRight(
                        shown == null ? "–" : ran ? TimeText.brief(shown.getAverage()) : "never",
                        whole.getMaxX(),
                        whole.getCenterY(),
                        BarLayout.VALUE - 2);
        g.color(Palette.TEXT, 0.07).fill(bar);
        double height = bar.getHeight() / bars.lanes();
        SimulationResults ghost = controller.ghost();
        for (int lane = 0; lane < bars.lanes(); lane++) {
            DoubleSummaryStatistics time = BarLayout.time(results.lanes().get(lane), goal);
            DoubleSummaryStatistics before =
                    ghost == null ? null : BarLayout.time(ghost.lanes().get(lane), goal);
            double top = bar.getY() + lane * height;
            double thickness = bars.lanes() == 1 ? height : height - 1;
            if (time != null && time.getMax() > 0) {
                g.color(color, lane == controller.lane() ? 1 : 0.5)
                        .fill(new Rectangle2D.Double(
                                bar.getX(), top, Math.max(1, bars.x(row, time.getAverage()) - bar.getX()), thickness));
                if (bars.x(row, time.getMax()) - bars.x(row, time.getMin()) > 1.5) {
                    g.color(Palette.TEXT)
                            .strokeLine(
                                    1,
                                    bars.x(row, time.getMin()),
                                    top + thickness / 2,
                                    bars.x(row, time.getMax()),
                                    top + thickness / 2);
                }
            }
            if (time != null
                    && before != null
                    && Math.abs(bars.x(row, before.getAverage()) - bars.x(row, time.getAverage())) > 1) {
                double was = bars.x(row, before.getAverage());
                g.color(color, 0.25).fill(new Rectangle2D.Double(bar.getX(), top, was - bar.getX(), thickness));
                g.color(Palette.SOFT).strokeLine(1, was, top, was, top + thickness);
            }
        }
        paintRange(g, results, bars, row);
    }

    private void paintRange(ScaledGraphics g, SimulationResults results, BarLayout bars, int row) {
        Expectation.Bounds range = expected(results, bars.goals().get(row));
        if (range != null) {
            DoubleSummaryStatistics time =
                    BarLayout.time(results.lanes().get(0), bars.goals().get(row));
            boolean met = MissedExpectation.distance(time == null ? 0 : time.getMin(), range) == 0
                    && MissedExpectation.distance(time == null ? 0 : time.getMax(), range) == 0;
            double left = bars.x(row, range.lowest());
            Rectangle2D bar = bars.bar(row);
            Shape box = ScaledGraphics.box(
                    left, bar.getY() - 2.5, Math.max(2, bars.x(row, range.highest()) - left), bar.getHeight() + 5, 1.5);
            g.color(met ? Palette.GOOD : Palette.BAD, 0.15).fill(box);
            g.color(met ? Palette.GOOD : Palette.BAD).stroke(box, 1.3);
        }
    }

    private BarLayout bars(SimulationResults results) {
        return drag != null
                ? drag.layout()
                : BarLayout.of(
                        results,
                        controller.ghost(),
                        ScaledGraphics.unscaled(
                                getParent() == null ? 0 : getParent().getWidth()),
                        maxColumns);
    }

    private Expectation.@Nullable Bounds expected(SimulationResults results, int goal) {
        return controller.scenario().expect().time().stream()
                .filter(range -> goal != BarLayout.IDLE && Names.same(range.goal(), name(results, goal)))
                .findFirst()
                .orElse(null);
    }

    private static String name(SimulationResults results, int goal) {
        return goal == BarLayout.IDLE
                ? "no goal"
                : results.design().tasks().get(goal).name();
    }

    private static String describe(Expectation.Bounds range) {
        return TimeText.brief(range.lowest()) + " to " + TimeText.brief(range.highest());
    }

    private final class Mouse extends MouseAdapter {
        @Override
        public void mousePressed(MouseEvent event) {
            SimulationResults results = controller.results();
            if (results == null || !controller.isUpToDate() || !Controls.isLeftPress(event)) {
                return;
            }
            BarLayout bars = bars(results);
            Point2D at = ScaledGraphics.unscaled(event.getPoint());
            int row = bars.rowAt(at);
            if (row < 0 || bars.goals().get(row) == BarLayout.IDLE) {
                return;
            }
            Expectation.Bounds range = expected(results, bars.goals().get(row));
            if (at.getX() < bars.bar(row).getX() - GRIP) {
                workspace.select(new Place(Section.TASK, bars.goals().get(row)));
            } else if (range != null && event.getClickCount() == 2) {
                workspace.edit("Drop Expected Time", withRange(range.goal(), null));
            } else {
                double toLowest =
                        range == null ? Double.POSITIVE_INFINITY : Math.abs(bars.x(row, range.lowest()) - at.getX());
                double toHighest =
                        range == null ? Double.POSITIVE_INFINITY : Math.abs(bars.x(row, range.highest()) - at.getX());
                drag = new Drag(
                        row,
                        range == null || Math.min(toLowest, toHighest) > GRIP
                                ? seconds(bars, row, event)
                                : toLowest < toHighest ? range.highest() : range.lowest(),
                        bars);
            }
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            Drag held = drag;
            SimulationResults results = controller.results();
            if (held == null || results == null) {
                return;
            }
            double moved = seconds(held.layout(), held.row(), event);
            if (moved != held.anchor() || workspace.now().isDragging()) {
                String goal = name(results, held.layout().goals().get(held.row()));
                workspace.drag(
                        withRange(
                                goal,
                                new Expectation.Bounds(
                                        goal, Math.min(moved, held.anchor()), Math.max(moved, held.anchor()))),
                        () -> {});
            }
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            boolean dragged = drag != null && workspace.now().isDragging();
            drag = null;
            if (dragged) {
                workspace.endDrag("Expect a Time");
            }
        }

        private UnaryOperator<Design> withRange(String goal, Expectation.@Nullable Bounds range) {
            Place place = ScenarioEdits.keepForSimulation(workspace);
            return design -> design.replace(
                    place, SimulationEdits.withTime(design.scenarios().get(place.index()), goal, range));
        }

        /** Returns the round time at the mouse, which may be past the end of the bar. */
        private double seconds(BarLayout bars, int row, MouseEvent event) {
            double step = new TimeAxis(0, bars.bar(row).getWidth(), new PlotRange(0, bars.scale(), "s")).step(2);
            return Math.max(
                    0,
                    Math.min(
                            controller.scenario().simulation().seconds(),
                            PlotRange.snap(bars.seconds(row, ScaledGraphics.unscaled(event.getX())), step)));
        }
    }
}
