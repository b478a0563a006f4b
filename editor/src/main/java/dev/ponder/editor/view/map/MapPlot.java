package dev.ponder.editor.view.map;

import static java.util.stream.Collectors.joining;

import dev.ponder.design.Input;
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
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** The component that shows the sweep or the decision map. Dragging or nudging its dot changes the situation. */
@SuppressWarnings("serial")
public final class MapPlot extends JPanel implements Plot {
    private static final String KEYS = "Arrow keys move the situation, further with Shift.";
    /** The hit tolerance around the dot and the plot area, in unscaled pixels. */
    private static final int HIT_RADIUS = 10;

    private final transient Workspace workspace;
    private final transient MapAxes axes;
    private final transient MapRenderer renderer;
    private final transient AgentTrail trail;
    private final transient SituationMover mover;
    private final transient BackgroundWorker<Supplier<HoverCard>, HoverCard> hoverWorker;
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
        hoverWorker =
                new BackgroundWorker<>(workspace, Supplier::get, ranked -> showCard(mouse == null ? null : ranked));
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

    /** Returns the component's pixel for two axis values, or null while there is no image. */
    public @Nullable Point pointAt(double x, double y) {
        MapCoordinates coords = coords();
        Point2D at = coords == null ? null : coords.pixelOf(new Point2D.Double(x, y));
        return at == null ? null : ScaledGraphics.scaled(at);
    }

    /** Returns the winner that the image shows at two axis values, or null while there is no image. */
    public @Nullable Winner winnerAt(double x, double y) {
        MapImage image = renderer.image();
        Point2D at = image == null ? null : image.coords.pixelOf(new Point2D.Double(x, y));
        return image == null || at == null ? null : image.winnerAt(at);
    }

    void refresh() {
        requestImage();
        repaint();
    }

    /** Drops the image, which would be out of date when the map is next shown. */
    void clear() {
        renderer.clear();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        // Resizing, showing and a change of theme all cause a paint, so this is where they are noticed.
        requestImage();
        MapImage image = renderer.image();
        EditorState state = workspace.now();
        try (ScaledGraphics g = new ScaledGraphics(graphics)) {
            if (image == null) {
                if (axes.shown().isEmpty() && axes.offered().isEmpty()) {
                    String hint = state.design().inputs().stream().allMatch(Input::isDerived)
                            ? "Add an input, and the map shows who wins as it varies."
                            : "Add a target to the situation, and its inputs can be varied.";
                    double width = ScaledGraphics.unscaled(getWidth());
                    g.color(Palette.MUTED)
                            .textCentred(hint, width / 2, ScaledGraphics.unscaled(getHeight()) / 2, width);
                }
                return;
            }
            MapCoordinates coords = image.coords;
            MapMarkers markers = new MapMarkers(g, coords, state.situation());
            image.draw(g, markers.pixels());
            markers.drawTrail(trail.on(coords));
            markers.draw(caption(state.preview(), coords), isFocusOwner() && !isPaintingForPrint());
            if (card != null && mouse != null && !isPaintingForPrint()) {
                card.draw(g, mouse, coords);
            }
        }
    }

    private static String caption(Preview preview, MapCoordinates coords) {
        PinnedValues pins = preview.debugSources().pins();
        if (preview.showsGame()
                && coords.slice().axes().stream().map(SituationMover::key).anyMatch(pins.keys()::contains)) {
            return "pinned";
        }
        return preview.showsGame() && preview.storedFrame() != null ? "then" : "now";
    }

    private void requestImage() {
        List<InputAxis> shown = axes.shown();
        EditorState state = workspace.now();
        if (shown.isEmpty()) {
            renderer.clear();
        } else if (isShowing() && getWidth() > 0) {
            InputAxis y = shown.size() > 1 ? shown.get(1) : null;
            SituationSlice slice = new SituationSlice(state.evaluation().scorer(), state.situation(), shown.get(0), y);
            MapCoordinates coords = new MapCoordinates(
                    slice, (int) ScaledGraphics.unscaled(getWidth()), (int) ScaledGraphics.unscaled(getHeight()));
            renderer.request(coords);
            trail.follow(state.preview(), coords);
        }
    }

    private @Nullable MapCoordinates coords() {
        MapImage image = renderer.image();
        return image == null ? null : image.coords;
    }

    private @Nullable Point2D dot(MapCoordinates coords) {
        return coords.pixelOf(coords.valuesIn(workspace.now().situation()));
    }

    private void nudge(int right, int up) {
        MapCoordinates coords = coords();
        AxisScale scale = coords == null ? null : right == 0 ? coords.yScale() : coords.xScale();
        if (scale != null) {
            hover(null);
            mover.nudge(scale, right + up);
        }
    }

    private void hover(@Nullable Point2D at) {
        MapCoordinates coords = coords();
        Point2D dot = coords == null ? null : dot(coords);
        boolean onDot = at != null && dot != null && dot.distance(at) <= HIT_RADIUS;
        setCursor(onDot || mover.isDragging() ? Cursor.getPredefinedCursor(Cursor.HAND_CURSOR) : null);
        mouse = at == null || coords == null || onDot || !coords.area().contains(at) ? null : at;
        if (coords == null || mouse == null) {
            showCard(null);
        } else {
            Point2D values = coords.valuesAt(mouse);
            hoverWorker.ask(() -> HoverCard.at(coords, values));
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
        /** The offset from the mouse to the dot's centre, so that a press on the dot does not move it. */
        private Point2D grabOffset = new Point2D.Double();

        @Override
        public void mousePressed(MouseEvent event) {
            requestFocusInWindow();
            hover(null);
            MapCoordinates coords = coords();
            Point2D at = ScaledGraphics.unscaled(event.getPoint());
            Rectangle2D hit = new Rectangle2D.Double(
                    at.getX() - HIT_RADIUS, at.getY() - HIT_RADIUS, 2 * HIT_RADIUS, 2 * HIT_RADIUS);
            if (coords == null || !Controls.isLeftPress(event) || !coords.area().intersects(hit)) {
                return;
            }
            mover.startDrag();
            Point2D dot = dot(coords);
            if (dot != null && dot.distance(at) <= HIT_RADIUS) {
                grabOffset = new Point2D.Double(dot.getX() - at.getX(), dot.getY() - at.getY());
            } else {
                grabOffset = new Point2D.Double();
                mouseDragged(event);
            }
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            MapCoordinates coords = coords();
            if (coords != null && mover.isDragging()) {
                Point2D at = ScaledGraphics.unscaled(event.getPoint());
                at.setLocation(at.getX() + grabOffset.getX(), at.getY() + grabOffset.getY());
                mover.moveTo(coords, coords.valuesAt(at));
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
