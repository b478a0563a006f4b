package dev.ponder.editor.view.timeline;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.design.Section;
import dev.ponder.editor.analysis.Story;
import dev.ponder.editor.chart.Ink;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.live.Moment;
import dev.ponder.editor.live.Past;
import dev.ponder.editor.live.Track;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.workspace.Background;
import dev.ponder.editor.workspace.Bench;
import dev.ponder.editor.workspace.Source;
import dev.ponder.editor.workspace.Work;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.link.Frame;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.AffineTransform;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;

/** The timeline's picture and its cursor, which mouse and keys move. The picture is drawn in the background, so a move paints only the cursor. */
@SuppressWarnings("serial")
public final class TimelinePlot extends JPanel {
    /** How far past an edge a drag counts, in pixels, and so how fast it scrolls. */
    private static final double OVERSHOOT = 10;
    /** Pixels within which a click on the marks or the band takes the event's own moment. */
    private static final double SNAP = 5;

    private final transient Workspace workspace;
    private final transient Background<Picture.Order, Picture> studio;
    private final transient Runnable changed;
    private transient Viewport viewport = Viewport.LAST_MINUTE;
    private transient Picture.@Nullable Order ordered;
    private transient @Nullable Picture picture;
    private transient @Nullable Moment cursor;
    private transient @Nullable Past recording;
    private boolean dragging;

    /** Takes what to do when the picture or the cursor has changed. */
    TimelinePlot(Workspace workspace, Runnable changed) {
        super(null);
        this.workspace = workspace;
        this.changed = changed;
        studio = new Background<>(workspace, new Picture.Studio()::draw, this::take);
        setFocusable(true);
        Controls.named(Controls.styled(this, "canvas"), "Timeline")
                .getAccessibleContext()
                .setAccessibleDescription(
                        "Left and right step by a frame, with Shift by a switch. Up and down zoom. End goes back to now.");
        ToolTipManager.sharedInstance().registerComponent(this);
        Mouse mouse = new Mouse();
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addMouseWheelListener(mouse);
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                repaint();
            }

            @Override
            public void focusLost(FocusEvent event) {
                repaint();
            }
        });
        for (int direction : new int[] {1, -1}) {
            String arrow = direction > 0 ? "RIGHT" : "LEFT";
            onKey(arrow, () -> showAt(position() + direction));
            onKey("shift " + arrow, () -> showAt(Story.nextSwitch(track().moments(), position(), direction)));
            onKey(direction > 0 ? "DOWN" : "UP", () -> zoom(cursorTime(), 2 * direction));
        }
        onKey("HOME", () -> showAt(0));
        onKey("END", this::backToNow);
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

    @Nullable
    Picture picture() {
        return picture;
    }

    /** Returns whether the game is live and the timeline has been left behind. */
    boolean isBehind() {
        return recording == null && (cursor != null || !viewport.keepsUp());
    }

    double cursorTime() {
        return cursor != null ? cursor.time() : Viewport.last(track());
    }

    void backToNow() {
        viewport = viewport.keepingUp();
        workspace.showMoment(null);
        refresh();
    }

    void refresh() {
        Bench bench = workspace.now().bench();
        Past recorded = bench.filmed() == Source.RECORDING ? bench.past() : null;
        Moment earlier = cursor;
        cursor = bench.moment();
        boolean empty = track().moments().isEmpty();
        if (recorded != recording || empty) {
            recording = recorded;
            viewport = widest();
            earlier = null;
        }
        if (cursor != earlier && !empty) {
            viewport =
                    cursor == null ? viewport.keepingUp() : dragging ? held() : held().reaching(track(), cursor.time());
            repaintCursor(earlier);
            repaintCursor(cursor);
        }
        order();
        changed.run();
    }

    /** The picture that is on screen is the one to hold, even if a newer is on its way. */
    private Viewport held() {
        return recording != null || !viewport.keepsUp()
                ? viewport
                : picture != null && picture.sheet().toNow() && dragging
                        ? new Viewport(viewport.span(), picture.sheet().times().max())
                        : viewport.held(track());
    }

    private Viewport widest() {
        return recording == null ? Viewport.LAST_MINUTE : Viewport.WHOLE;
    }

    private Track track() {
        return workspace.now().bench().track();
    }

    private void order() {
        if (track().moments().isEmpty()) {
            ordered = null;
            picture = null;
            repaint();
        } else if (isShowing() && getWidth() > 0 && getHeight() > 0) {
            Work work = workspace.now();
            Picture.Order order = new Picture.Order(
                    work.evaluation().scorer(),
                    track(),
                    new Sheet(
                            Ink.unscaled(getWidth()),
                            Ink.unscaled(getHeight()),
                            viewport.over(track()),
                            recording == null && viewport.keepsUp()),
                    work.selection().section() == Section.TASK
                            ? work.selection().index()
                            : -1,
                    UIScale.getSystemScaleFactor(getGraphicsConfiguration()),
                    Palette.CANVAS.color());
            if (!order.equals(ordered)) {
                ordered = order;
                studio.ask(order);
            }
        }
    }

    private void take(Picture drawn) {
        if (ordered != null) {
            picture = drawn;
            repaint();
            changed.run();
        }
    }

    @Override
    protected void paintComponent(Graphics g) {
        super.paintComponent(g);
        // Being resized, uncovered or given another theme all end up here.
        if (!track().moments().isEmpty()) {
            order();
        }
        Picture shown = picture;
        if (shown == null) {
            return;
        }
        ((Graphics2D) g)
                .drawImage(
                        shown.image(),
                        AffineTransform.getScaleInstance(
                                1 / shown.order().pixels(), 1 / shown.order().pixels()),
                        null);
        Sheet sheet = shown.sheet();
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

    private void repaintCursor(@Nullable Moment moment) {
        Point at = moment == null ? null : pointAt(moment.time());
        if (at == null) {
            repaint();
        } else {
            repaint(at.x - UIScale.scale(7), 0, UIScale.scale(15), getHeight());
        }
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return picture == null || dragging ? null : Tip.at(picture, Ink.unscaled(event.getX()));
    }

    private void onKey(String key, Runnable action) {
        Controls.onKey(this, key, () -> {
            if (!track().moments().isEmpty()) {
                action.run();
            }
        });
    }

    private int position() {
        return cursor == null ? track().moments().size() - 1 : Math.max(0, track().indexOf(cursor));
    }

    private void showAt(int position) {
        List<Moment> moments = track().moments();
        if (position < moments.size()) {
            workspace.showMoment(moments.get(Math.max(0, position)));
        }
    }

    private void zoom(double around, double notches) {
        boolean live = recording == null && viewport.keepsUp();
        viewport = viewport.zoomed(track(), around, Math.pow(1.25, notches), widest());
        viewport = live ? viewport.keepingUp() : viewport;
        refresh();
    }

    private final class Mouse extends MouseAdapter {
        @Override
        public void mousePressed(MouseEvent event) {
            requestFocusInWindow();
            Picture shown = picture;
            if (shown == null || !SwingUtilities.isLeftMouseButton(event)) {
                return;
            }
            dragging = true;
            Sheet sheet = shown.sheet();
            double x = Math.max(Sheet.LEFT, Math.min(sheet.right(), Ink.unscaled(event.getX())));
            ToDoubleFunction<Story.Happening> gap = happening -> Math.abs(sheet.x(happening.time()) - x);
            workspace.showMoment(shown.story().happenings().stream()
                    .filter(happening ->
                            Ink.unscaled(event.getY()) < sheet.bandBottom() && gap.applyAsDouble(happening) <= SNAP)
                    .filter(happening -> happening.event().kind() == Frame.Event.Kind.SWITCH
                            || happening.event().kind() == Frame.Event.Kind.FAILURE)
                    .min(Comparator.comparingDouble(gap))
                    .map(Story.Happening::moment)
                    .orElseGet(() -> inView(sheet, shown.order().track(), x)));
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            if (!dragging || picture == null) {
                return;
            }
            Sheet sheet = picture.sheet();
            double x = Ink.unscaled(event.getX());
            double beyond = x - Math.max(Sheet.LEFT, Math.min(sheet.right(), x));
            if (Math.abs(beyond) > OVERSHOOT) {
                viewport = viewport.moved(
                        track(),
                        Math.copySign(OVERSHOOT, beyond) * sheet.times().length() / sheet.width());
                sheet = new Sheet(sheet.width(), sheet.height(), viewport.over(track()), false);
            }
            Moment moment = inView(sheet, track(), x - beyond);
            if (moment != cursor) {
                workspace.showMoment(moment);
            } else {
                order();
            }
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            dragging = false;
        }

        @Override
        public void mouseWheelMoved(MouseWheelEvent event) {
            if (picture == null || dragging) {
                return;
            }
            if (!event.isShiftDown()) {
                zoom(picture.sheet().time(Ink.unscaled(event.getX())), event.getPreciseWheelRotation());
                return;
            }
            viewport = viewport.moved(
                    track(),
                    event.getPreciseWheelRotation() * viewport.over(track()).length() / 12);
            if (cursor == null && viewport.end() >= Viewport.last(track())) {
                viewport = viewport.keepingUp();
            }
            refresh();
        }

        /** Of the two moments around a place at the edge, takes the one in view, so that the picture need not move. */
        private Moment inView(Sheet sheet, Track track, double x) {
            Moment nearest = sheet.momentAt(track, x);
            int inwards =
                    track.indexOf(nearest) + (nearest.time() < sheet.times().min() ? 1 : -1);
            return sheet.shows(nearest.time())
                            || inwards < 0
                            || inwards >= track.moments().size()
                            || !sheet.shows(track.moments().get(inwards).time())
                    ? nearest
                    : track.moments().get(inwards);
        }
    }
}
