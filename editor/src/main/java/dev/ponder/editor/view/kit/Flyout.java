package dev.ponder.editor.view.kit;

import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.Toolkit;
import java.awt.event.AWTEventListener;
import java.awt.event.FocusEvent;
import java.awt.event.MouseEvent;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** A pop-up panel inside the window. Unlike a pop-up window, it gets the keyboard focus at once with every window manager. */
public final class Flyout {
    private final JComponent content;
    private final @Nullable Component focusedBefore =
            KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
    private final AWTEventListener closer = this::closeIfOutside;

    public Flyout(JComponent content) {
        this.content = content;
    }

    void show(Component below) {
        show(below, new Point(0, below.getHeight() + 2));
    }

    /** Shows it with its top left corner at a component's point, or as near to that as fits. */
    public void show(Component owner, Point at) {
        JLayeredPane layers = SwingUtilities.getRootPane(owner).getLayeredPane();
        Dimension size = content.getPreferredSize();
        Point corner = SwingUtilities.convertPoint(owner, at, layers);
        content.setBounds(
                Math.max(0, Math.min(corner.x, layers.getWidth() - size.width - 4)),
                Math.max(0, Math.min(corner.y, layers.getHeight() - size.height - 4)),
                size.width,
                size.height);
        layers.add(content, JLayeredPane.POPUP_LAYER);
        content.validate();
        content.repaint();
        Toolkit.getDefaultToolkit().addAWTEventListener(closer, AWTEvent.MOUSE_EVENT_MASK | AWTEvent.FOCUS_EVENT_MASK);
    }

    /** Closes it, and gives the focus back. */
    public void close() {
        if (focusedBefore != null) {
            focusedBefore.requestFocusInWindow();
        }
        remove();
    }

    private void closeIfOutside(AWTEvent event) {
        if (event.getSource() instanceof Component source && !SwingUtilities.isDescendingFrom(source, content)) {
            if (event.getID() == MouseEvent.MOUSE_PRESSED) {
                close();
            }
        } else if (event.getID() == FocusEvent.FOCUS_LOST) {
            remove();
        }
    }

    private void remove() {
        Toolkit.getDefaultToolkit().removeAWTEventListener(closer);
        Container layers = content.getParent();
        if (layers != null) {
            layers.remove(content);
            layers.repaint();
        }
    }
}
