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

/** Mouse handling for the timeline: click and drag to scrub, the wheel to zoom or scroll. */
final class TimelineMouse extends MouseAdapter {
    /** How many pixels past an edge a drag starts to scroll, and by how many for each move. */
    private static final double OVERSHOOT = 10;
    /** Pixels within which a click on the marks or the band snaps to an event's frame. */
    private static final double SNAP = 5;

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
        TimelineImage image = plot.image();
        if (image == null || !Controls.isLeftPress(event)) {
            return;
        }
        TimelineLayout layout = image.layout();
        double x = within(layout, event);
        ToDoubleFunction<GoalHistory.TimedEvent> gap = timed -> Math.abs(layout.x(timed.time()) - x);
        boolean onBand = ScaledGraphics.unscaled(event.getY()) < layout.bandBottom();
        StoredFrame frame = image.history().events().stream()
                .filter(it -> onBand
                        && gap.applyAsDouble(it) <= SNAP
                        && MARKED.contains(it.event().kind()))
                .min(Comparator.comparingDouble(gap))
                .map(GoalHistory.TimedEvent::frame)
                .orElseGet(() -> layout.frameAt(image.request().track(), x));
        navigation.grab(layout.times());
        navigation.show(frame);
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        TimelineImage image = plot.image();
        if (image == null || !navigation.isGrabbed()) {
            return;
        }
        TimelineLayout layout = image.layout();
        double x = within(layout, event);
        double beyond = ScaledGraphics.unscaled(event.getX()) - x;
        if (Math.abs(beyond) > OVERSHOOT) {
            navigation.scroll(Math.copySign(OVERSHOOT, beyond) / layout.width());
        }
        navigation.show(new TimelineLayout(layout.width(), layout.height(), navigation.times(), false)
                .frameAt(navigation.track(), x));
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        navigation.release();
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        TimelineImage image = plot.image();
        if (image == null || navigation.isGrabbed()) {
            return;
        }
        navigation.turnWheel(event, image.layout().time(within(image.layout(), event)));
    }

    private static double within(TimelineLayout layout, MouseEvent event) {
        return Math.max(TimelineLayout.LEFT, Math.min(layout.right(), ScaledGraphics.unscaled(event.getX())));
    }
}
