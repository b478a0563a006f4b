package dev.ponder.editor.view.map;

import static java.util.stream.Collectors.joining;

import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.analysis.map.SituationSlice;
import dev.ponder.editor.analysis.map.Winner;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.view.kit.ArrowKeys;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Plot;
import dev.ponder.editor.workspace.BackgroundWorker;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.PinnedValues;
import dev.ponder.editor.workspace.Preview;
import dev.ponder.editor.workspace.Workspace;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** The sweep or the map on screen, whose dot is moved by mouse and keys. */
@SuppressWarnings("serial")
public final class MapPlot extends JPanel implements Plot {
    private static final String KEYS = "Arrow keys move the situation, further with Shift.";
    /** Unscaled pixels around the dot, and around the plane, in which a press still counts. */
    private static final int REACH = 10;

    private final transient Workspace workspace;
    private final transient MapAxes axes;
    private final transient MapRenderer renderer;
    private final transient AgentTrail trail;
    private final transient SituationMover mover;
    private final transient BackgroundWorker<Supplier<HoverCard>, HoverCard> ranker;
    private transient @Nullable Point2D mouse;
    private transient @Nullable HoverCard card;

    MapPlot(Workspace workspace, MapAxes axes) {
        this.workspace = workspace;
        this.axes = axes;
        renderer = new MapRenderer(workspace, () -> {
            hover(mouse);
            repaint();
        });
        trail = new AgentTrail(workspace, this::repaint);
        mover = new SituationMover(workspace);
        ranker = new BackgroundWorker<>(workspace, Supplier::get, ranked -> showCard(mouse == null ? null : ranked));
        Controls.named(Controls.styled(this, "canvas"), "Map")
                .getAccessibleContext()
                .setAccessibleDescription(KEYS);
        Controls.handleMouse(this, new Mouse());
        ArrowKeys.bind(this, this::nudge);
        Controls.onKey(this, "ESCAPE", mover::cancelDrag);
    }

    @Override
    public String title() {
        return axes.shown().stream().map(InputAxis::label).collect(joining(" and ", "Who wins by ", ""));
    }

    /** Returns where on the component two positions are drawn, or null while there is no picture. */
    public @Nullable Point pointAt(double x, double y) {
        MapCoordinates plane = plane();
        Point2D at = plane == null ? null : plane.pixelOf(new Point2D.Double(x, y));
        return at == null ? null : ScaledGraphics.scaled(at);
    }

    /** Returns the winner that the picture on screen shows at two positions, or null while there is none. */
    public @Nullable Winner winnerAt(double x, double y) {
        MapImage drawing = renderer.drawing();
        Point2D at = drawing == null ? null : drawing.plane().pixelOf(new Point2D.Double(x, y));
        return drawing == null || at == null ? null : drawing.winnerAt(at);
    }

    void refresh() {
        order();
        repaint();
    }

    /** Drops the picture, which would be out of date when the map next comes into view. */
    void rest() {
        renderer.clear();
    }

    @Override
    protected void paintComponent(Graphics g) {
        super.paintComponent(g);
        // Being resized, uncovered or given another theme all end up here.
        order();
        MapImage drawing = renderer.drawing();
        EditorState work = workspace.now();
        try (ScaledGraphics ink = new ScaledGraphics(g)) {
            if (drawing == null) {
                if (axes.shown().isEmpty() && axes.offered().isEmpty()) {
                    String hint = work.design().inputs().isEmpty()
                            ? "Add an input, and the map shows who wins as it varies."
                            : "Add a target to the situation, and its inputs can be varied.";
                    double width = ScaledGraphics.unscaled(getWidth());
                    ink.color(Palette.MUTED)
                            .textCentred(hint, width / 2, ScaledGraphics.unscaled(getHeight()) / 2, width);
                }
                return;
            }
            MapCoordinates plane = drawing.plane();
            MapMarkers markers = new MapMarkers(ink, plane, work.situation());
            drawing.draw(ink, markers.pixels());
            markers.trail(trail.on(plane));
            markers.draw(caption(work.preview(), plane), isFocusOwner() && !isPaintingForPrint());
            if (card != null && mouse != null && !isPaintingForPrint()) {
                card.draw(ink, mouse, plane);
            }
        }
    }

    private static String caption(Preview preview, MapCoordinates plane) {
        PinnedValues pins = preview.debugSources().pins();
        if (preview.showsGame()
                && plane.slice().axes().stream().map(SituationMover::key).anyMatch(pins.keys()::contains)) {
            return "pinned";
        }
        return preview.showsGame() && preview.storedFrame() != null ? "then" : "now";
    }

    private void order() {
        List<InputAxis> dials = axes.shown();
        EditorState work = workspace.now();
        if (dials.isEmpty()) {
            renderer.clear();
        } else if (isShowing() && getWidth() > 0) {
            InputAxis y = dials.size() > 1 ? dials.get(1) : null;
            SituationSlice slice = new SituationSlice(work.evaluation().scorer(), work.situation(), dials.get(0), y);
            MapCoordinates plane = new MapCoordinates(
                    slice, (int) ScaledGraphics.unscaled(getWidth()), (int) ScaledGraphics.unscaled(getHeight()));
            renderer.order(plane);
            trail.follow(work.preview(), plane);
        }
    }

    private @Nullable MapCoordinates plane() {
        MapImage drawing = renderer.drawing();
        return drawing == null ? null : drawing.plane();
    }

    private @Nullable Point2D dot(MapCoordinates plane) {
        return plane.pixelOf(plane.positionsIn(workspace.now().situation()));
    }

    private void nudge(int right, int up) {
        MapCoordinates plane = plane();
        AxisScale scale = plane == null ? null : right == 0 ? plane.up() : plane.across();
        if (scale != null) {
            hover(null);
            mover.nudge(scale, right + up);
        }
    }

    private void hover(@Nullable Point2D at) {
        MapCoordinates plane = plane();
        Point2D dot = plane == null ? null : dot(plane);
        boolean onDot = at != null && dot != null && dot.distance(at) <= REACH;
        setCursor(onDot || mover.isDragging() ? Cursor.getPredefinedCursor(Cursor.HAND_CURSOR) : null);
        mouse = at == null || plane == null || onDot || !plane.area().contains(at) ? null : at;
        if (plane == null || mouse == null) {
            showCard(null);
        } else {
            Point2D positions = plane.positionsAt(mouse);
            ranker.ask(() -> HoverCard.at(plane, positions));
        }
    }

    private void showCard(@Nullable HoverCard shown) {
        if (card != null || shown != null) {
            card = shown;
            getAccessibleContext().setAccessibleDescription(shown == null ? KEYS : shown.text());
            repaint();
        }
    }

    private final class Mouse extends MouseAdapter {
        /** From the mouse to the middle of the dot, so that taking hold of the dot does not move it. */
        private Point2D grip = new Point2D.Double();

        @Override
        public void mousePressed(MouseEvent event) {
            requestFocusInWindow();
            hover(null);
            MapCoordinates plane = plane();
            Point2D at = ScaledGraphics.unscaled(event.getPoint());
            if (plane == null
                    || !Controls.isLeftPress(event)
                    || !plane.area().intersects(at.getX() - REACH, at.getY() - REACH, 2 * REACH, 2 * REACH)) {
                return;
            }
            mover.startDrag();
            Point2D dot = dot(plane);
            if (dot != null && dot.distance(at) <= REACH) {
                grip = new Point2D.Double(dot.getX() - at.getX(), dot.getY() - at.getY());
            } else {
                grip = new Point2D.Double();
                mouseDragged(event);
            }
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            MapCoordinates plane = plane();
            if (plane != null && mover.isDragging()) {
                Point2D at = ScaledGraphics.unscaled(event.getPoint());
                at.setLocation(at.getX() + grip.getX(), at.getY() + grip.getY());
                mover.moveTo(plane, plane.positionsAt(at));
            }
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            mover.endDrag();
        }

        @Override
        public void mouseMoved(MouseEvent event) {
            hover(ScaledGraphics.unscaled(event.getPoint()));
        }

        @Override
        public void mouseExited(MouseEvent event) {
            hover(null);
        }
    }
}
