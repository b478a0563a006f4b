package dev.ponder.editor.view.plan;

import java.awt.Point;
import java.awt.Rectangle;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;

/** Finds the boxes of the graph that is on screen. */
public final class GraphBoxes {
    private GraphBoxes() {}

    /** Returns null until the task's box is laid out. */
    public static Point middleOf(JComponent graph, int task) {
        Rectangle box = ((GraphCanvas) graph).boundsOf(task);
        if (box == null || box.isEmpty()) {
            return null;
        }
        Point middle = new Point((int) box.getCenterX(), (int) box.getCenterY());
        SwingUtilities.convertPointToScreen(middle, graph);
        return middle;
    }
}
