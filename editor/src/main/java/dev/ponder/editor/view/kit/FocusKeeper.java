package dev.ponder.editor.view.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Container;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.AWTEventListener;
import java.awt.event.FocusEvent;
import java.awt.event.HierarchyEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSplitPane;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Scrolls the focused control into view, and moves the focus to the nearest control when the focused one is removed. */
public final class FocusKeeper implements AWTEventListener {
    private static final int ROOM_ABOVE = 24;
    private static final int ROOM_BELOW = 72;

    private final JComponent area;
    private @Nullable Component pressed;
    private boolean dragging;
    private boolean movedBySwing;
    private long inputEvents;

    /** The focused control's ancestors, innermost first. They are stored because a removed control has no parent. */
    private List<Container> ancestors = List.of();

    private Point lastPosition = new Point();

    private FocusKeeper(JComponent area) {
        this.area = area;
    }

    /** Watches the controls in an area, for as long as its window exists. */
    public static void watch(JComponent area) {
        FocusKeeper keeper = new FocusKeeper(area);
        area.addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.DISPLAYABILITY_CHANGED) == 0) {
                return;
            }
            if (area.isDisplayable()) {
                area.getToolkit()
                        .addAWTEventListener(
                                keeper,
                                AWTEvent.FOCUS_EVENT_MASK
                                        | AWTEvent.MOUSE_EVENT_MASK
                                        | AWTEvent.MOUSE_MOTION_EVENT_MASK
                                        | AWTEvent.KEY_EVENT_MASK);
            } else {
                area.getToolkit().removeAWTEventListener(keeper);
            }
        });
    }

    @Override
    public void eventDispatched(AWTEvent event) {
        if (event instanceof FocusEvent focus) {
            if (event.getID() == FocusEvent.FOCUS_GAINED) {
                gained(focus);
            } else if (!focus.getComponent().isShowing()
                    || !focus.getComponent().isEnabled()) {
                refocusNear(ancestors, lastPosition);
            }
        } else if (event.getID() == MouseEvent.MOUSE_PRESSED) {
            inputEvents++;
            pressed = (Component) event.getSource();
            remember(pressed);
        } else if (event.getID() == MouseEvent.MOUSE_DRAGGED || event.getID() == MouseEvent.MOUSE_RELEASED) {
            dragging = event.getID() == MouseEvent.MOUSE_DRAGGED;
        } else if (event.getID() == KeyEvent.KEY_PRESSED) {
            dragging = false;
            inputEvents++;
            pressed = null;
            remember((Component) event.getSource());
        }
    }

    private void gained(FocusEvent event) {
        movedBySwing = event.getCause() == FocusEvent.Cause.TRAVERSAL_FORWARD
                || event.getCause() == FocusEvent.Cause.TRAVERSAL_BACKWARD;
        remember(event.getComponent());
        // What is clicked or dragged must not move from under the mouse, and a list scrolls to its own cursor.
        if (event.getComponent() instanceof JComponent control
                && control != pressed
                && !dragging
                && !(control instanceof JList)
                && !ancestors.isEmpty()
                && event.getCause() != FocusEvent.Cause.ACTIVATION) {
            whenSettled(() -> reveal(control));
        }
    }

    private void remember(Component control) {
        if (control.isFocusOwner() && control.isShowing()) {
            ancestors = SwingUtilities.isDescendingFrom(control, area)
                    ? Stream.iterate(
                                    control.getParent(), ancestor -> ancestor != area.getParent(), Container::getParent)
                            .toList()
                    : List.of();
            lastPosition = SwingUtilities.convertPoint(control, control.getWidth() / 2, control.getHeight() / 2, area);
        }
    }

    private static void reveal(JComponent control) {
        // Its parent is asked, because a text field would scroll only its own text.
        if (control.isFocusOwner() && control.getParent() instanceof JComponent parent) {
            parent.scrollRectToVisible(new Rectangle(
                    control.getX(),
                    control.getY() - UIScale.scale(ROOM_ABOVE),
                    control.getWidth(),
                    control.getHeight() + UIScale.scale(ROOM_ABOVE + ROOM_BELOW)));
        }
    }

    /** Swing moves the focus to the next control, however far away. A focus that a view or the user has set since is left alone. */
    private void refocusNear(List<Container> around, Point where) {
        long then = inputEvents;
        whenSettled(() -> {
            KeyboardFocusManager manager = KeyboardFocusManager.getCurrentKeyboardFocusManager();

            if (manager.getFocusedWindow() == SwingUtilities.getWindowAncestor(area)
                    && inputEvents == then
                    && (manager.getFocusOwner() == null || movedBySwing)) {
                around.stream()
                        .flatMap(ancestor ->
                                controlsIn(ancestor)
                                        .min(Comparator.comparingDouble(control -> distance(control, where)))
                                        .stream())
                        .findFirst()
                        .ifPresent(Component::requestFocusInWindow);
            }
        });
    }

    private double distance(Component control, Point from) {
        Rectangle box = SwingUtilities.convertRectangle(control.getParent(), control.getBounds(), area);
        return from.distance(
                Math.max(box.x, Math.min(box.getMaxX(), from.x)), Math.max(box.y, Math.min(box.getMaxY(), from.y)));
    }

    /** Returns the controls that can take the focus, in the order in which they were added. */
    public static Stream<Component> controlsIn(Component part) {
        if (!part.isShowing()) {
            return Stream.empty();
        }
        if (part instanceof JPanel
                || part instanceof JScrollPane
                || part instanceof JViewport
                || part instanceof JSplitPane) {
            Stream<Component> inner =
                    Stream.of(((Container) part).getComponents()).flatMap(FocusKeeper::controlsIn);
            return part instanceof Plot && part.isFocusable() ? Stream.of(part) : inner;
        }
        return part.getName() != null && !(part instanceof JLabel) && part.isFocusable() && part.isEnabled()
                ? Stream.of(part)
                : Stream.empty();
    }

    /** The first wait lets the views lay themselves out and ask for the focus, and the second lets it arrive. */
    private static void whenSettled(Runnable action) {
        SwingUtilities.invokeLater(() -> SwingUtilities.invokeLater(action));
    }
}
