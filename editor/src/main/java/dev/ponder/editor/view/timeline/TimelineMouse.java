package dev.ponder.editor.view.timeline;

import dev.ponder.editor.analysis.GoalHistory;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.link.Frame;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.Comparator;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** What the mouse does on the timeline. */
final class TimelineMouse extends MouseAdapter {
    /** How many pixels past an edge a drag starts to scroll, and by how many for each move. */
    private static final double OVERSHOOT = 10;
    /** Pixels within which a click on the marks or the band takes the event's own moment. */
    private static final double SNAP = 5;

    private static final double SHARE_PER_NOTCH = 0.08;
    private static final Set<Frame.Event.Kind> MARKED = Set.of(Frame.Event.Kind.SWITCH, Frame.Event.Kind.FAILURE);

    private final TimelinePlot plot;
    private final TimelineNavigation navigation;

    TimelineMouse(TimelinePlot plot, TimelineNavigation navigation) {
        this.plot = plot;
        this.navigation = navigation;
    }

    @Override
    public void mousePressed(MouseEvent event) {
        plot.requestFocusInWindow();
        TimelineImage picture = plot.picture();
        if (picture == null || !Controls.isLeftPress(event)) {
            return;
        }
        TimelineLayout sheet = picture.sheet();
        double x = within(sheet, event);
        ToDoubleFunction<GoalHistory.TimedEvent> gap = happening -> Math.abs(sheet.x(happening.time()) - x);
        boolean onBand = ScaledGraphics.unscaled(event.getY()) < sheet.bandBottom();
        StoredFrame moment = picture.story().events().stream()
                .filter(it -> onBand
                        && gap.applyAsDouble(it) <= SNAP
                        && MARKED.contains(it.event().kind()))
                .min(Comparator.comparingDouble(gap))
                .map(GoalHistory.TimedEvent::frame)
                .orElseGet(() -> sheet.momentAt(picture.order().track(), x));
        navigation.grab(sheet.times());
        navigation.show(moment);
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        TimelineImage picture = plot.picture();
        if (picture == null || !navigation.isGrabbed()) {
            return;
        }
        TimelineLayout sheet = picture.sheet();
        double x = within(sheet, event);
        double beyond = ScaledGraphics.unscaled(event.getX()) - x;
        if (Math.abs(beyond) > OVERSHOOT) {
            navigation.scroll(Math.copySign(OVERSHOOT, beyond) / sheet.width());
        }
        navigation.show(new TimelineLayout(sheet.width(), sheet.height(), navigation.times(), false)
                .momentAt(navigation.track(), x));
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        navigation.letGo();
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        TimelineImage picture = plot.picture();
        if (picture == null || navigation.isGrabbed()) {
            return;
        }
        if (event.isShiftDown()) {
            navigation.scroll(event.getPreciseWheelRotation() * SHARE_PER_NOTCH);
        } else {
            navigation.zoom(picture.sheet().time(within(picture.sheet(), event)), event.getPreciseWheelRotation());
        }
    }

    private static double within(TimelineLayout sheet, MouseEvent event) {
        return Math.max(TimelineLayout.LEFT, Math.min(sheet.right(), ScaledGraphics.unscaled(event.getX())));
    }
}
