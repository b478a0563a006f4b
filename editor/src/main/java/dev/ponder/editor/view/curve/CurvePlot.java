package dev.ponder.editor.view.curve;

import static java.util.Objects.requireNonNull;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Points;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.Group;
import dev.ponder.design.Member;
import dev.ponder.editor.chart.CurveChart;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.PlottedCurve;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.CurveDescription;
import dev.ponder.editor.edit.CurveEdits;
import dev.ponder.editor.edit.CurveHandle;
import dev.ponder.editor.edit.CurveHandles;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.view.kit.ArrowKeys;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Editable;
import dev.ponder.editor.view.kit.OverridableEntry;
import dev.ponder.editor.view.kit.Plot;
import dev.ponder.editor.workspace.Preview;
import dev.ponder.editor.workspace.SituationSource;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.score.ResponseCurves;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** The large plot of a response curve, whose handles are moved with the mouse and the keys. */
@SuppressWarnings("serial")
public final class CurvePlot extends JPanel implements Plot {
    static final String NAME = "Curve";

    private final transient OverridableEntry<Member> member;
    private final transient Workspace workspace;
    private final transient CurveChart chart = new CurveChart();
    private final transient Histogram histogram;
    private final transient Runnable activeChanged;
    /** Delays the repaint for a live frame, so that input events get in between and the histogram is ready. */
    private final Timer repaintTimer = new Timer(30, event -> repaint());

    private transient PlottedCurve plotted;
    private transient @Nullable ReferenceCurve reference;
    private transient PlotCoordinates coords;
    private transient @Nullable PlotRange zoom;
    private transient @Nullable HandleDrag drag;
    private int active;
    private int hovered = -1;

    /** Takes a consideration or a group. */
    CurvePlot(OverridableEntry<Member> member, Runnable activeChanged) {
        this.member = member;
        this.activeChanged = activeChanged;
        workspace = member.bind().workspace();
        histogram = new Histogram(workspace, repaintTimer::start);
        repaintTimer.setRepeats(false);
        plotted = PlottedCurves.of(workspace.now(), member.place());
        coords = new PlotCoordinates(new Rectangle2D.Double(0, 0, 1, 1), plotted.axis());
        setOpaque(false);
        Controls.named(this, NAME)
                .getAccessibleContext()
                .setAccessibleDescription("Arrow keys move a handle, further with Shift. Space takes the next handle.");
        Controls.handleMouse(this, new Mouse());
        bindKeys();
        member.bind().always(this::refresh);
    }

    /** Returns the position of a handle, in the component's pixels. */
    public Point handleAt(String name) {
        int index = handles().stream().map(CurveHandle::name).toList().indexOf(name);
        return ScaledGraphics.scaled(coords.at(handles().get(index)));
    }

    /** Returns the position of the first handle that is in sight, or null if there is none. */
    public @Nullable Point firstHandle() {
        return handles().stream()
                .map(handle -> ScaledGraphics.scaled(coords.at(handle)))
                .filter(getVisibleRect()::contains)
                .findFirst()
                .orElse(null);
    }

    @Override
    public String title() {
        return "Curve of "
                + requireNonNull(workspace.now().design().at(member.place())).label();
    }

    /** A right-click on a point removes it. */
    @Override
    public boolean offersMenuAt(Point point) {
        return !(plotted.curve().shape() instanceof Points) || handleNear(point) < 0;
    }

    private int handleNear(Point pixel) {
        return coords.handleNear(handles(), ScaledGraphics.unscaled(pixel));
    }

    /** Returns the curve as it is drawn, for the controls that edit it. */
    Editable<Curve> curve() {
        return member.part(it -> plotted.curve(), CurveEdits::withCurve);
    }

    /** Returns the curve in a sentence, or an empty text if it has mistakes. */
    String description() {
        return CurveEdits.isUsable(plotted.curve())
                ? CurveDescription.of(plotted.curve(), plotted.subject(), plotted.axis())
                : "";
    }

    public PlottedCurve plotted() {
        return plotted;
    }

    /** Returns the index of the handle that the keys move. */
    int active() {
        return Math.max(0, Math.min(active, handles().size() - 1));
    }

    public List<CurveHandle> handles() {
        return isEnabled() ? CurveHandles.of(plotted.curve(), plotted.axis()) : List.of();
    }

    private void refresh() {
        if (member.get() instanceof Consideration consideration) {
            histogram.follow(workspace.now(), consideration.expression());
        }
        ReferenceCurve behind = ReferenceCurve.of(workspace.now(), member.place());
        PlottedCurve now = PlottedCurves.of(workspace.now(), member.place());
        now = drag != null ? now.withAxis(drag.coords().axis()) : zoom != null ? now.withAxis(zoom) : now;
        if (!now.equals(plotted) || !Objects.equals(behind, reference)) {
            plotted = now;
            reference = behind;
            Preview preview = workspace.now().preview();
            if (preview.source() == SituationSource.LIVE && preview.storedFrame() == null && drag == null) {
                repaintTimer.start();
            } else {
                repaint();
            }
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Color color = Palette.of(workspace.now().design(), workspace.now().selection());
        Curve grey = reference == null ? null : reference.curve();
        Curve before = drag == null || drag.before().equals(grey) ? null : drag.before();
        double height = ScaledGraphics.unscaled(getHeight());
        Rectangle2D bounds = new Rectangle2D.Double(0, 0, ScaledGraphics.unscaled(getWidth()), height);
        try (ScaledGraphics g = new ScaledGraphics(graphics)) {
            Rectangle2D area = chart.draw(g, bounds, plotted, before, grey, histogram.heights(plotted), color);
            coords = new PlotCoordinates(area, plotted.axis());
            histogram.drawLabels(g, area, plotted, height);
            PlotOverlay overlay = new PlotOverlay(g, coords, plotted);
            List<CurveHandle> handles = handles();
            if (reference != null) {
                overlay.labelReference(reference);
            } else if (before != null) {
                overlay.labelCurve(before, "before this drag");
            }
            overlay.drawHandles(handles, active(), hovered, color);
            Preview preview = workspace.now().preview();
            // A group's score is never unknown: it has no marker only while it is not scored.
            if (plotted.isMarked() || !isOfGroup()) {
                overlay.drawMarker(preview.showsGame() && preview.storedFrame() != null ? "then" : "now");
            }
            int named = hovered >= 0 ? hovered : isFocusOwner() ? active() : -1;
            if (isPaintingForPrint()) {
                return;
            }
            if (named >= 0 && named < handles.size() && plotted.bars().isEmpty() && coords.shows(handles.get(named))) {
                overlay.drawName(handles.get(named));
            }
            String hint = zoom != null
                    ? "zoomed; Esc shows all"
                    : plotted.curve().shape() instanceof Points && isEnabled()
                            ? "click adds a point, right-click removes one"
                            : "";
            g.font(-2, false).color(Palette.MUTED).textCentred(hint, area.getCenterX(), 10, area.getWidth());
        }
    }

    private boolean isOfGroup() {
        return workspace.now().design().member(member.place()) instanceof Group;
    }

    private void bindKeys() {
        ArrowKeys.bind(this, this::nudge);
        Controls.onKey(
                this,
                "SPACE",
                () -> activate((active() + 1) % Math.max(1, handles().size())));
        Controls.onKey(this, "DELETE", () -> removePoint(active()));
        Controls.onKey(this, "BACK_SPACE", () -> removePoint(active()));
        Controls.onKey(this, "ENTER", this::addPointAfterActive);
        Controls.onKey(this, "ESCAPE", () -> {
            zoom = drag == null ? null : zoom;
            drag = null;
            workspace.cancelDrag();
            repaint();
        });
    }

    private void activate(int handle) {
        active = handle;
        activeChanged.run();
        repaint();
    }

    private void nudge(int right, int up) {
        if (drag != null || handles().isEmpty()) {
            return;
        }
        CurveHandle handle = handles().get(active());
        PlotRange axis = plotted.axis();
        Curve moved = handle.movedTo(
                right == 0 ? handle.x() : axis.snap(handle.x() + right * axis.step()),
                up == 0 ? handle.y() : PlotRange.snap(handle.y() + up * 0.01, 0.01));
        if (moved != null && (right == 0 ? handle.movesUp() : handle.movesAcross())) {
            workspace.nudge(workspace.now().undoNameOfOverride("Nudge " + handle.name()), withCurve(moved));
        }
    }

    private void addPointAfterActive() {
        if (plotted.curve().shape() instanceof Points shape && !handles().isEmpty()) {
            int after = active();
            List<Points.Point> points = shape.points();
            double next = after + 1 < points.size()
                    ? points.get(after + 1).x()
                    : plotted.axis().max();
            double x = plotted.axis().snap((points.get(after).x() + next) / 2);
            Curve curve = plotted.curve();
            Curve added = CurveHandles.withPoint(curve, shape, x, curve.score(x));
            if (added != null) {
                curve().edit("Add Point", old -> added);
                activate(after + 1);
            }
        }
    }

    private void removePoint(int position) {
        Curve curve = plotted.curve();
        if (drag == null
                && position >= 0
                && curve.shape() instanceof Points shape
                && shape.points().size() > 1) {
            List<Points.Point> points = new ArrayList<>(shape.points());
            points.remove(position);
            curve().edit("Remove Point", old -> curve.withShape(new Points(points, shape.smooth())));
        }
    }

    private UnaryOperator<Design> withCurve(Curve curve) {
        return member.applied(it -> CurveEdits.withCurve(it, curve));
    }

    private void preview(@Nullable Curve curve) {
        if (curve != null) {
            workspace.drag(withCurve(curve), () -> {
                plotted = plotted.withCurve(curve);
                paintImmediately(getVisibleRect());
            });
        }
    }

    private final class Mouse extends MouseAdapter {
        @Override
        public void mousePressed(MouseEvent event) {
            requestFocusInWindow();
            workspace.commitPendingEdit();
            if (!Controls.isLeftPress(event)) {
                removePoint(handleNear(event.getPoint()));
                return;
            }
            HandleDrag begun = isEnabled() ? HandleDrag.from(point(event), plotted, coords) : null;
            if (begun != null) {
                drag = begun;
                hovered = begun.position();
                preview(begun.changed());
                activate(begun.position());
            }
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            if (drag != null) {
                preview(drag.to(point(event), zoom != null));
            }
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            HandleDrag ended = drag;
            if (ended != null && SwingUtilities.isLeftMouseButton(event)) {
                drag = null;
                workspace.endDrag(workspace.now().undoNameOfOverride(ended.undoName()));
                repaint();
            }
        }

        @Override
        public void mouseMoved(MouseEvent event) {
            hover(handleNear(event.getPoint()));
        }

        @Override
        public void mouseExited(MouseEvent event) {
            if (drag == null) {
                hover(-1);
            }
        }

        @Override
        public void mouseWheelMoved(MouseWheelEvent event) {
            if (isOfGroup() && !isFocusOwner()) {
                // A group's page is long, and scrolling past its plot must not zoom that.
                getParent().dispatchEvent(SwingUtilities.convertMouseEvent(CurvePlot.this, event, getParent()));
            } else if (drag == null && plotted.bars().isEmpty()) {
                PlotRange axis = plotted.axis();
                double share = coords.axis().shareOf(coords.value(point(event).getX()));
                zoom = axis.zoomed(
                        axis.at(ResponseCurves.clamp(share)), Math.pow(1.2, event.getPreciseWheelRotation()));
                requestFocusInWindow();
                refresh();
            }
        }

        private void hover(int handle) {
            if (handle != hovered) {
                hovered = handle;
                setCursor(handle < 0 ? null : Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
                repaint();
            }
        }

        private Point2D point(MouseEvent event) {
            return ScaledGraphics.unscaled(event.getPoint());
        }
    }
}
