package dev.ponder.editor.view.simulate;

import static java.util.Objects.requireNonNullElse;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.SimulationEvent;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.edit.SimulationEdits;
import dev.ponder.editor.simulation.RunSamples;
import dev.ponder.editor.simulation.TimeText;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Plot;
import dev.ponder.editor.workspace.Workspace;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;

/** The timeline of the Simulate tab. A click shows a moment, the wheel zooms, and pins are dragged. */
@SuppressWarnings("serial")
public final class SimulationPlot extends JPanel implements Plot {
    private static final double PIN_RADIUS = 7;
    private static final double SHARE_PER_NOTCH = 0.08;

    private final transient Workspace workspace;
    private final transient SimulationController controller;
    private final transient EventSelection events;

    SimulationPlot(Workspace workspace, SimulationController controller, EventSelection events) {
        this.workspace = workspace;
        this.controller = controller;
        this.events = events;
        Controls.named(Controls.styled(this, "canvas"), "Simulation")
                .getAccessibleContext()
                .setAccessibleDescription(
                        "Left and right step through time, with Shift from goal to goal. Up and down zoom. Escape goes back to the start.");
        ToolTipManager.sharedInstance().registerComponent(this);
        Controls.handleMouse(this, new Mouse());
        for (int direction : new int[] {1, -1}) {
            String arrow = direction > 0 ? "RIGHT" : "LEFT";
            Controls.onKey(this, arrow, () -> step(direction));
            Controls.onKey(this, "shift " + arrow, () -> showNextGoal(direction));
            Controls.onKey(this, direction > 0 ? "DOWN" : "UP", () -> controller.zoom(cursorOrStart(), 2 * direction));
        }
        Controls.onKey(this, "ESCAPE", () -> workspace.showMoment(null));
    }

    @Override
    public String title() {
        return "Simulation";
    }

    /** Returns the component's pixel for a time, on the first band or among the pins. */
    public Point pointAt(double time, boolean onPins) {
        SimulationLayout layout = timeline();
        return ScaledGraphics.scaled(new Point2D.Double(
                layout.axis().x(time), onPins ? SimulationLayout.PINS : layout.bandTop(0) + SimulationLayout.BAND / 2));
    }

    /** Returns whether what it draws is of the design and the view as they are now. */
    public boolean isUpToDate() {
        return controller.isUpToDate();
    }

    @Override
    public Dimension getMinimumSize() {
        SimulationLayout layout = timeline();
        return UIScale.scale(new Dimension(0, (int) SimulationLayout.minHeight(layout.lanes(), layout.steps())));
    }

    @Override
    public Dimension getPreferredSize() {
        return getMinimumSize();
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        SimulationResults results = controller.results();
        Point2D at = ScaledGraphics.unscaled(event.getPoint());
        SimulationLayout layout = timeline();
        double time = layout.axis().time(at.getX());
        if (layout.isOnPins(at.getY())) {
            int pin = pinAt(at);
            return pin < 0
                    ? "Double-click to add an event."
                    : Controls.wrapped(EventSelection.describe(
                            controller.scenario().simulation().events().get(pin)));
        }
        if (results == null || !layout.axis().shows(time)) {
            return null;
        }
        RunSamples samples = results.lanes().get(laneFor(at)).samples();
        String doing = Stream.concat(samples.goals().stream(), samples.steps().stream())
                .filter(span -> span.from() <= time && time < span.to())
                .map(span -> results.design().tasks().get(span.task()).name())
                .distinct()
                .collect(Collectors.joining(": "));
        return Controls.plain(TimeText.clock(PlotRange.snap(time, layout.axis().step(1))) + "  ·  "
                + (doing.isEmpty() ? "no goal" : doing));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        SimulationResults results = controller.results();
        try (ScaledGraphics g = new ScaledGraphics(graphics)) {
            SimulationLayout layout = timeline();
            if (results == null) {
                g.color(Palette.MUTED)
                        .textCentred(
                                requireNonNullElse(
                                        controller.scenario().simulation().mistake(), "Playing…"),
                                layout.width() / 2,
                                layout.height() / 2,
                                layout.width() - 36);
                return;
            }
            SimulationPicture picture = new SimulationPicture(g, layout, results, controller.ghost());
            double cursor = controller.cursor();
            picture.draw(controller.lane(), cursor);
            picture.drawPins(controller.scenario().simulation().events(), events.selected());
            if (layout.axis().shows(cursor)) {
                layout.axis().drawCursor(g, cursor, layout.bandTop(0) - 2, layout.bottom(), isFocusOwner(), true);
            } else if (isFocusOwner()) {
                layout.axis().drawCursor(g, layout.times().min(), layout.bandTop(0) - 2, layout.bottom(), true, false);
            }
        }
    }

    private SimulationLayout timeline() {
        SimulationResults results = controller.results();
        return new SimulationLayout(
                ScaledGraphics.unscaled(getWidth()),
                ScaledGraphics.unscaled(getHeight()),
                controller.times(),
                results == null ? 1 : results.lanes().size(),
                controller.isZoomed());
    }

    private double cursorOrStart() {
        return Double.isNaN(controller.cursor()) ? controller.times().min() : controller.cursor();
    }

    private void step(int direction) {
        double tick = controller.scenario().simulation().tickLength();
        controller.showMoment(
                controller.lane(),
                cursorOrStart() + direction * tick * Math.ceil(timeline().axis().step(4) / tick));
    }

    private void showNextGoal(int direction) {
        SimulationResults results = controller.results();
        if (results != null) {
            RunSamples samples = results.lanes().get(controller.lane()).samples();
            int column = samples.columnAt(cursorOrStart());
            samples.goals().stream()
                    .map(span -> samples.columnAt(
                            span.from() + results.request().settings().tickLength() / 2))
                    .filter(first -> direction * (first - column) > 0)
                    .min(Comparator.comparingInt(first -> Math.abs(first - column)))
                    .ifPresent(first -> controller.showMoment(controller.lane(), samples.timeOf(first + 0.5)));
        }
    }

    private int laneFor(Point2D at) {
        int lane = timeline().laneAt(at.getY());
        return lane < 0 ? controller.lane() : lane;
    }

    /** Returns the position of the nearest event whose pin is under a point, or -1. */
    private int pinAt(Point2D at) {
        List<SimulationEvent> all = controller.scenario().simulation().events();
        IntToDoubleFunction gap = i -> Math.abs(timeline().axis().x(all.get(i).at()) - at.getX());
        return IntStream.range(0, all.size())
                .filter(i -> gap.applyAsDouble(i) <= PIN_RADIUS)
                .boxed()
                .min(Comparator.comparingDouble(gap::applyAsDouble))
                .orElse(-1);
    }

    private final class Mouse extends MouseAdapter {
        private int heldPin = -1;
        private int scrubbedLane = -1;

        @Override
        public void mousePressed(MouseEvent event) {
            requestFocusInWindow();
            if (controller.results() == null || !Controls.isLeftPress(event)) {
                return;
            }
            workspace.commitPendingEdit();
            Point2D at = ScaledGraphics.unscaled(event.getPoint());
            if (!timeline().isOnPins(at.getY())) {
                scrubbedLane = laneFor(at);
                controller.showMoment(scrubbedLane, time(event));
            } else if (pinAt(at) < 0 && event.getClickCount() == 2) {
                events.add(roundTime(event));
            } else {
                heldPin = pinAt(at);
            }
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            if (scrubbedLane >= 0) {
                controller.showMoment(scrubbedLane, time(event));
            } else if (heldPin >= 0) {
                int pin = heldPin;
                Place place =
                        new Place(Section.SCENARIO, workspace.now().preview().scenario());
                workspace.drag(
                        design -> design.replace(
                                place,
                                SimulationEdits.withEvents(
                                        design.scenarios().get(place.index()),
                                        all -> all.set(pin, all.get(pin).withAt(roundTime(event))))),
                        () -> {});
            }
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            if (heldPin >= 0 && workspace.now().isDragging()) {
                workspace.endDrag("Move Event");
            } else if (heldPin >= 0) {
                events.select(heldPin);
            }
            heldPin = -1;
            scrubbedLane = -1;
        }

        @Override
        public void mouseWheelMoved(MouseWheelEvent event) {
            if (event.isShiftDown()) {
                controller.scroll(event.getPreciseWheelRotation() * SHARE_PER_NOTCH);
            } else {
                controller.zoom(time(event), event.getPreciseWheelRotation());
            }
        }

        private double time(MouseEvent event) {
            return controller.times().clamp(timeline().axis().time(ScaledGraphics.unscaled(event.getX())));
        }

        private double roundTime(MouseEvent event) {
            return PlotRange.snap(time(event), timeline().axis().step(2));
        }
    }
}
