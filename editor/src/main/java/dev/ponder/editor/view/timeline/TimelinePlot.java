package dev.ponder.editor.view.timeline;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.design.Section;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Plot;
import dev.ponder.editor.workspace.BackgroundWorker;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import java.util.List;
import javax.swing.JPanel;
import javax.swing.JToolTip;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;

/** The timeline's picture and its cursor. The picture is drawn in the background, so a move of the cursor paints only that. */
@SuppressWarnings("serial")
public final class TimelinePlot extends JPanel implements Plot {
    private final transient Workspace workspace;
    private final transient TimelineNavigation navigation;
    private final transient BackgroundWorker<TimelineImage.Order, TimelineImage> renderer;
    private final transient Runnable changed;
    private transient TimelineImage.@Nullable Order ordered;
    private transient @Nullable TimelineImage picture;

    /** Takes what to do when the picture or the cursor has changed. */
    TimelinePlot(Workspace workspace, Runnable changed) {
        this.workspace = workspace;
        this.changed = changed;
        navigation = new TimelineNavigation(workspace, this::refresh);
        renderer = new BackgroundWorker<>(workspace, new TimelineImage.Studio()::draw, this::take);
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

    /** Returns where on the component a time is drawn, or null while there is no picture. */
    public @Nullable Point pointAt(double time) {
        return picture == null
                ? null
                : new Point(Math.round(UIScale.scale((float) picture.sheet().x(time))), getHeight() / 2);
    }

    /** Returns whether the picture on screen is the one that was last asked for. */
    public boolean isUpToDate() {
        return picture != null && picture.order() == ordered;
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return picture == null || navigation.isGrabbed()
                ? null
                : TimelineTooltip.at(picture, ScaledGraphics.unscaled(event.getX()));
    }

    /** Above the timeline, where it hides nothing that it tells of. */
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
    TimelineImage picture() {
        return picture;
    }

    TimelineNavigation navigation() {
        return navigation;
    }

    void refresh() {
        StoredFrame earlier = navigation.cursor();
        navigation.follow();
        if (navigation.cursor() != earlier) {
            repaintCursor(earlier);
            repaintCursor(navigation.cursor());
        }
        if (hasFrames()) {
            order();
        } else if (ordered != null) {
            ordered = null;
            picture = null;
            repaint();
        }
        changed.run();
    }

    @Override
    protected void paintComponent(Graphics g) {
        super.paintComponent(g);
        // Being resized, uncovered or given another theme all end up here.
        if (hasFrames()) {
            order();
        }
        TimelineImage shown = picture;
        if (shown == null) {
            return;
        }
        if (isPaintingForPrint()) {
            double pixels = ((Graphics2D) g).getTransform().getScaleX();
            shown = new TimelineImage.Studio().draw(shown.order().withPixels(pixels));
        }
        double shrink = 1 / shown.order().pixels();
        ((Graphics2D) g).drawImage(shown.image(), AffineTransform.getScaleInstance(shrink, shrink), null);
        TimelineLayout sheet = shown.sheet();
        StoredFrame cursor = navigation.cursor();
        double time =
                cursor != null ? cursor.time() : Viewport.last(shown.order().track());
        if (sheet.shows(time)) {
            try (ScaledGraphics ink = new ScaledGraphics(g)) {
                double x = sheet.x(time);
                ink.color(isFocusOwner() ? Palette.ACCENT : Palette.SOFT)
                        .strokeLine(1.5, x, TimelineLayout.BAND_TOP - 2, x, sheet.bottom());
                if (cursor != null) {
                    ink.fill(ScaledGraphics.line(
                            x, sheet.bottom() - 2, x + 5, sheet.bottom() + 5, x - 5, sheet.bottom() + 5));
                }
            }
        }
    }

    private boolean hasFrames() {
        return !navigation.track().frames().isEmpty();
    }

    private void order() {
        if (!isShowing() || getWidth() <= 0 || getHeight() <= 0) {
            return;
        }
        EditorState work = workspace.now();
        double width = ScaledGraphics.unscaled(getWidth());
        double height = ScaledGraphics.unscaled(getHeight());
        TimelineImage.Order order = new TimelineImage.Order(
                work.evaluation().scorer(),
                navigation.track(),
                new TimelineLayout(width, height, navigation.times(), navigation.isAtNow()),
                work.selection().section() == Section.TASK ? work.selection().index() : -1,
                UIScale.getSystemScaleFactor(getGraphicsConfiguration()),
                Palette.CANVAS.color(),
                navigation.isBehind());
        if (!order.equals(ordered)) {
            ordered = order;
            renderer.ask(order);
        }
    }

    private void take(TimelineImage drawn) {
        if (ordered != null) {
            picture = drawn;
            repaint();
            changed.run();
        }
    }

    private void repaintCursor(@Nullable StoredFrame moment) {
        Point at = moment == null ? null : pointAt(moment.time());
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
