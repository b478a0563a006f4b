package dev.ponder.editor.view.timeline;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.design.Section;
import dev.ponder.editor.analysis.BreakpointSearch.Hit;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.view.kit.Plot;
import dev.ponder.editor.workspace.BackgroundWorker;
import dev.ponder.editor.workspace.Breakpoints;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JToolTip;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;

/** The component that shows the timeline: an image that is rendered in the background, and a cursor over it. */
@SuppressWarnings("serial")
public final class TimelinePlot extends JPanel implements Plot {
    private final transient Workspace workspace;
    private final transient TimelineNavigation navigation;
    private final transient BackgroundWorker<TimelineImage.Request, TimelineImage> renderer;
    private final transient Runnable changed;
    private final transient Breakpoints breakpoints;
    private transient List<String> inputs = List.of();
    private transient List<Hit> hits = List.of();
    private transient TimelineImage.@Nullable Request requested;
    private transient @Nullable TimelineImage image;

    /** {@code changed} is told when the image or the cursor changes. */
    TimelinePlot(Workspace workspace, Breakpoints breakpoints, Runnable changed) {
        this.breakpoints = breakpoints;
        this.workspace = workspace;
        this.changed = changed;
        navigation = new TimelineNavigation(workspace, this::refresh);
        renderer = new BackgroundWorker<>(workspace, new TimelineImage.Renderer()::draw, this::showResult);
        Controls.named(Controls.styled(this, "canvas"), "Timeline")
                .getAccessibleContext()
                .setAccessibleDescription(
                        "Left and right step by a frame, with Shift by a switch. Up and down zoom. End goes back to now.");
        ToolTipManager.sharedInstance().registerComponent(this);
        Controls.handleMouse(this, new TimelineMouse(this, navigation));
        for (int direction : new int[] {1, -1}) {
            String arrow = direction > 0 ? "RIGHT" : "LEFT";
            onKey(arrow, () -> navigation.showAt(navigation.position() + direction));
            onKey("shift " + arrow, () -> navigation.showNextSwitch(direction));
            onKey(direction > 0 ? "DOWN" : "UP", () -> navigation.zoom(navigation.cursorTime(), 2 * direction));
        }
        // A Mac laptop has no Home and End keys.
        List.of("HOME", "meta LEFT").forEach(key -> onKey(key, () -> navigation.showAt(0)));
        List.of("END", "meta RIGHT").forEach(key -> onKey(key, navigation::backToNow));
    }

    @Override
    public String title() {
        return "Timeline";
    }

    /** Returns the component's pixel for a time, or null while there is no image. */
    public @Nullable Point pointAt(double time) {
        return image == null
                ? null
                : new Point(Math.round(UIScale.scale((float) image.layout().x(time))), getHeight() / 2);
    }

    /** Returns whether the image on screen is the one that was last requested. */
    public boolean isUpToDate() {
        return image != null && image.request() == requested;
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return image == null || navigation.isGrabbed()
                ? null
                : TimelineTooltip.at(image, ScaledGraphics.unscaled(event.getX()));
    }

    /** The tooltip goes above the timeline, so that it hides none of it. */
    @Override
    public @Nullable Point getToolTipLocation(MouseEvent event) {
        String text = getToolTipText(event);
        if (text == null) {
            return null;
        }
        JToolTip tip = createToolTip();
        tip.setTipText(text);
        return new Point(event.getX() - UIScale.scale(20), -tip.getPreferredSize().height - UIScale.scale(2));
    }

    @Nullable
    TimelineImage image() {
        return image;
    }

    TimelineNavigation navigation() {
        return navigation;
    }

    void chooseInputs(JButton below) {
        Picker.show(
                below,
                InputLines.choices(workspace.now().design(), () -> inputs, chosen -> {
                    inputs = chosen;
                    refresh();
                }),
                true);
    }

    void refresh() {
        List<Hit> found = breakpoints.hitsOf(workspace.now().preview().agent());
        if (!found.equals(hits)) {
            hits = found;
            repaint();
        }
        StoredFrame earlier = navigation.cursor();
        navigation.follow();
        if (navigation.cursor() != earlier) {
            repaintCursor(earlier);
            repaintCursor(navigation.cursor());
        }
        if (hasFrames()) {
            request();
        } else if (requested != null) {
            requested = null;
            image = null;
            repaint();
        }
        changed.run();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        // Resizing, showing and a change of theme all cause a paint, so this is where they are noticed.
        if (hasFrames()) {
            request();
        }
        TimelineImage shown = image;
        if (shown == null) {
            return;
        }
        if (isPaintingForPrint()) {
            double pixels = ((Graphics2D) graphics).getTransform().getScaleX();
            shown = new TimelineImage.Renderer().draw(shown.request().withPixels(pixels));
        }
        double shrink = 1 / shown.request().pixels();
        ((Graphics2D) graphics).drawImage(shown.bitmap(), AffineTransform.getScaleInstance(shrink, shrink), null);
        TimelineLayout layout = shown.layout();
        StoredFrame cursor = navigation.cursor();
        double time = cursor != null
                ? cursor.time()
                : Viewport.Extent.of(shown.request().track()).last();
        try (ScaledGraphics g = new ScaledGraphics(graphics)) {
            hits.stream()
                    .mapToDouble(hit -> hit.frame().time())
                    .filter(layout::shows)
                    .forEach(at -> EventMarks.drawHit(g, layout.x(at), TimelineLayout.MARKS));
            if (layout.shows(time)) {
                layout.axis()
                        .drawCursor(
                                g, time, TimelineLayout.BAND_TOP - 2, layout.bottom(), isFocusOwner(), cursor != null);
            }
        }
    }

    private boolean hasFrames() {
        return !navigation.track().frames().isEmpty();
    }

    private void request() {
        if (!isShowing() || getWidth() <= 0 || getHeight() <= 0) {
            return;
        }
        EditorState state = workspace.now();
        double width = ScaledGraphics.unscaled(getWidth());
        double height = ScaledGraphics.unscaled(getHeight());
        TimelineImage.Request request = new TimelineImage.Request(
                state.evaluation().scorer(),
                navigation.track(),
                new TimelineLayout(width, height, navigation.times(), navigation.isAtNow()),
                state.selection().section() == Section.TASK ? state.selection().index() : -1,
                inputs,
                UIScale.getSystemScaleFactor(getGraphicsConfiguration()),
                Palette.CANVAS.color(),
                navigation.isBehind());
        if (!request.equals(requested)) {
            requested = request;
            renderer.ask(request);
        }
    }

    private void showResult(TimelineImage drawn) {
        if (requested != null) {
            image = drawn;
            repaint();
            changed.run();
        }
    }

    private void repaintCursor(@Nullable StoredFrame frame) {
        Point at = frame == null ? null : pointAt(frame.time());
        if (at == null) {
            repaint();
        } else {
            repaint(at.x - UIScale.scale(7), 0, UIScale.scale(15), getHeight());
        }
    }

    private void onKey(String key, Runnable action) {
        Controls.onKey(this, key, () -> {
            if (hasFrames()) {
                action.run();
            }
        });
    }
}
