package dev.ponder.editor.view.plan;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.design.Design;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.explain.TaskGraph;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.ScrollablePanel;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import java.util.Comparator;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javax.swing.JToolTip;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;

/** Shows a graph of tasks at the largest size that fits, down to one that can still be read. A click or a key chooses a box. */
@SuppressWarnings("serial")
final class GraphCanvas extends ScrollablePanel {
    private static final double MIN_ZOOM = 0.8;
    private static final double MARGIN = 8;

    private final transient IntConsumer chosen;
    private transient GraphLayout layout = GraphLayout.EMPTY;
    private transient PlanHighlight plan = PlanHighlight.NONE;
    private transient Design design = Design.EMPTY;
    private int selected = -1;

    /** {@code chosen} is given the task of a box, or -1 for the space between them. */
    GraphCanvas(IntConsumer chosen) {
        this.chosen = chosen;
        Controls.named(Controls.styled(this, "canvas"), "Task graph");
        setFocusable(true);
        ToolTipManager.sharedInstance().registerComponent(this);
        MouseAdapter mouse = new MouseAdapter() {
            private Point grabbed = new Point();

            @Override
            public void mousePressed(MouseEvent event) {
                grabbed = event.getPoint();
                requestFocusInWindow();
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                Rectangle view = getVisibleRect();
                view.translate(grabbed.x - event.getX(), grabbed.y - event.getY());
                scrollRectToVisible(view);
            }

            @Override
            public void mouseClicked(MouseEvent event) {
                TaskGraph.Box box = boxAt(event.getPoint());
                chosen.accept(box == null ? -1 : box.task());
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        Controls.onKey(this, "LEFT", () -> chooseNext(-1, 0));
        Controls.onKey(this, "RIGHT", () -> chooseNext(1, 0));
        Controls.onKey(this, "UP", () -> chooseNext(0, -1));
        Controls.onKey(this, "DOWN", () -> chooseNext(0, 1));
        Controls.onKey(this, "ENTER", () -> chosen.accept(selected));
        Controls.onKey(this, "ESCAPE", () -> chosen.accept(-1));
    }

    void show(GraphLayout newLayout, PlanHighlight newPlan, Design newDesign, int newSelected) {
        boolean moved = newLayout != layout || newSelected != selected;
        layout = newLayout;
        plan = newPlan;
        design = newDesign;
        selected = newSelected;
        getAccessibleContext()
                .setAccessibleDescription(layout.boxes().stream()
                        .map(placed -> placed.box().name())
                        .collect(joining(", ")));
        if (moved) {
            revalidate();
            SwingUtilities.invokeLater(this::revealSelected);
        }
        repaint();
    }

    void revealSelected() {
        Rectangle bounds = boundsOf(selected);
        if (bounds != null) {
            bounds.grow(UIScale.scale(30), UIScale.scale(20));
            scrollRectToVisible(bounds);
        }
    }

    /** Returns where a task's box is on this component, or null if it has none. */
    @Nullable
    Rectangle boundsOf(int task) {
        return layout.boxes().stream()
                .filter(placed -> placed.box().task() == task)
                .map(placed ->
                        toPixels().createTransformedShape(placed.bounds()).getBounds())
                .findFirst()
                .orElse(null);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        try (ScaledGraphics g = new ScaledGraphics(graphics)) {
            g.graphics().transform(placement());
            new GraphPainter(
                            g,
                            plan,
                            plan.goal() < 0 ? Palette.ACCENT.color() : Palette.ofTask(design, plan.goal()),
                            selected)
                    .paint(layout);
        }
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        TaskGraph.Box box = boxAt(event.getPoint());
        return box == null
                ? null
                : Controls.wrapped(
                        Stream.concat(Stream.of(box.name()), box.rows().stream().map(TaskGraph.Row::text))
                                        .collect(joining("\n"))
                                + (box.hidden() == 0
                                        ? ""
                                        : "\nIt is joined to " + box.hidden() + " more. Click it to see those."));
    }

    @Override
    public JToolTip createToolTip() {
        return Controls.styled(super.createToolTip(), "");
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(UIScale.scale((int) (MIN_ZOOM * layout.width() + 2 * MARGIN)), UIScale.scale((int)
                (MIN_ZOOM * layout.height() + 2 * MARGIN)));
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return getParent().getWidth() >= getPreferredSize().width;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return getParent().getHeight() >= getPreferredSize().height;
    }

    /** Centres the graph across, and keeps it at the top so that it stays put when a page opens under it. */
    private AffineTransform placement() {
        double width = ScaledGraphics.unscaled(getWidth()) - 2 * MARGIN;
        double height = ScaledGraphics.unscaled(getHeight()) - 2 * MARGIN;
        double zoom = Math.max(
                MIN_ZOOM,
                Math.min(1, Math.min(width / Math.max(1, layout.width()), height / Math.max(1, layout.height()))));
        AffineTransform placement =
                AffineTransform.getTranslateInstance(MARGIN + Math.max(0, width - zoom * layout.width()) / 2, MARGIN);
        placement.scale(zoom, zoom);
        return placement;
    }

    private AffineTransform toPixels() {
        AffineTransform transform =
                AffineTransform.getScaleInstance(UIScale.getUserScaleFactor(), UIScale.getUserScaleFactor());
        transform.concatenate(placement());
        return transform;
    }

    private TaskGraph.@Nullable Box boxAt(Point point) {
        return layout.graph().boxes().stream()
                .filter(box -> requireNonNull(boundsOf(box.task())).contains(point))
                .findFirst()
                .orElse(null);
    }

    /** Chooses the nearest box in a direction. */
    private void chooseNext(int across, int down) {
        Rectangle from =
                requireNonNullElse(boundsOf(selected), new Rectangle(-across * getWidth(), -down * getHeight(), 1, 1));
        ToDoubleFunction<Rectangle> ahead =
                to -> across * (to.getCenterX() - from.getCenterX()) + down * (to.getCenterY() - from.getCenterY());
        ToDoubleFunction<Rectangle> aside = to ->
                Math.abs(down * (to.getCenterX() - from.getCenterX()) + across * (to.getCenterY() - from.getCenterY()));
        layout.graph().boxes().stream()
                .map(box -> Map.entry(box.task(), requireNonNull(boundsOf(box.task()))))
                .filter(box -> ahead.applyAsDouble(box.getValue()) > UIScale.scale(12))
                .min(Comparator.comparingDouble(
                        box -> ahead.applyAsDouble(box.getValue()) + 3 * aside.applyAsDouble(box.getValue())))
                .ifPresent(box -> chosen.accept(box.getKey()));
    }
}
