package dev.ponder.editor.view.timeline;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.design.Section;
import dev.ponder.editor.analysis.Story;
import dev.ponder.editor.chart.Ink;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.live.Moment;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Plot;
import dev.ponder.editor.workspace.Background;
import dev.ponder.editor.workspace.Work;
import dev.ponder.editor.workspace.Workspace;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import javax.swing.JPanel;
import javax.swing.JToolTip;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;

/** The timeline's picture and its cursor. The picture is drawn in the background, so a move of the cursor paints only that. */
@SuppressWarnings("serial")
public final class TimelinePlot extends JPanel implements Plot {
    private final transient Workspace workspace;
    private final transient Navigation navigation;
    private final transient Background<Picture.Order, Picture> studio;
    private final transient Runnable changed;
    private transient Picture.@Nullable Order ordered;
    private transient @Nullable Picture picture;

    /** Takes what to do when the picture or the cursor has changed. */
    TimelinePlot(Workspace workspace, Runnable changed) {
        this.workspace = workspace;
        this.changed = changed;
        navigation = new Navigation(workspace, this::refresh);
        studio = new Background<>(workspace, new Picture.Studio()::draw, this::take);
        Controls.named(Controls.styled(this, "canvas"), "Timeline")
                .getAccessibleContext()
                .setAccessibleDescription(
                        "Left and right step by a frame, with Shift by a switch. Up and down zoom. End goes back to now.");
        ToolTipManager.sharedInstance().registerComponent(this);
        Scrubber mouse = new Scrubber(this, navigation);
        Controls.steer(this, mouse);
        for (int direction : new int[] {1, -1}) {
            String arrow = direction > 0 ? "RIGHT" : "LEFT";
            onKey(arrow, () -> navigation.showAt(navigation.position() + direction));
            onKey(
                    "shift " + arrow,
                    () -> navigation.showAt(
                            Story.nextSwitch(navigation.track().moments(), navigation.position(), direction)));
            onKey(direction > 0 ? "DOWN" : "UP", () -> navigation.zoom(navigation.cursorTime(), 2 * direction));
        }
        onKey("HOME", () -> navigation.showAt(0));
        onKey("END", navigation::backToNow);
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
        return picture == null || navigation.isGrabbed() ? null : Tip.at(picture, Ink.unscaled(event.getX()));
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
    Picture picture() {
        return picture;
    }

    Navigation navigation() {
        return navigation;
    }

    void refresh() {
        Moment earlier = navigation.cursor();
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
        Picture shown = picture;
        if (shown == null) {
            return;
        }
        if (isPaintingForPrint()) {
            shown = new Picture.Studio()
                    .draw(shown.order()
                            .withPixels(((Graphics2D) g).getTransform().getScaleX()));
        }
        double shrink = 1 / shown.order().pixels();
        ((Graphics2D) g).drawImage(shown.image(), AffineTransform.getScaleInstance(shrink, shrink), null);
        Sheet sheet = shown.sheet();
        Moment cursor = navigation.cursor();
        double time =
                cursor != null ? cursor.time() : Viewport.last(shown.order().track());
        if (sheet.shows(time)) {
            try (Ink ink = new Ink(g)) {
                double x = sheet.x(time);
                ink.color(isFocusOwner() ? Palette.ACCENT : Palette.SOFT)
                        .stroke(Ink.line(x, Sheet.BAND_TOP - 2, x, sheet.bottom()), 1.5);
                if (cursor != null) {
                    ink.fill(Ink.line(x, sheet.bottom() - 2, x + 5, sheet.bottom() + 5, x - 5, sheet.bottom() + 5));
                }
            }
        }
    }

    private boolean hasFrames() {
        return !navigation.track().moments().isEmpty();
    }

    private void order() {
        if (!isShowing() || getWidth() <= 0 || getHeight() <= 0) {
            return;
        }
        Work work = workspace.now();
        Picture.Order order = new Picture.Order(
                work.evaluation().scorer(),
                navigation.track(),
                new Sheet(
                        Ink.unscaled(getWidth()), Ink.unscaled(getHeight()), navigation.times(), navigation.isAtNow()),
                work.selection().section() == Section.TASK ? work.selection().index() : -1,
                UIScale.getSystemScaleFactor(getGraphicsConfiguration()),
                Palette.CANVAS.color(),
                navigation.isBehind());
        if (!order.equals(ordered)) {
            ordered = order;
            studio.ask(order);
        }
    }

    private void take(Picture drawn) {
        if (ordered != null) {
            picture = drawn;
            repaint();
            changed.run();
        }
    }

    private void repaintCursor(@Nullable Moment moment) {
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
