package dev.ponder.editor.view.outline;

import static dev.ponder.editor.chart.ScaledGraphics.unscaled;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.design.Design;
import dev.ponder.design.Group;
import dev.ponder.design.Place;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.LineList;
import dev.ponder.editor.view.kit.ListLine;
import dev.ponder.editor.workspace.Workspace;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Rectangle2D;
import org.jspecify.annotations.Nullable;

/** Reorders rows, and moves members into groups, by dragging. */
final class OutlineDrag extends MouseAdapter {
    /**
     * Where the dragged row would go.
     *
     * @param marker the line between rows, or the box around a group, that marks the place
     */
    private record Drop(Place slot, Rectangle2D marker) {}

    private static final int DRAG_THRESHOLD = 5;

    private final Workspace workspace;
    private final LineList<OutlineLine> list;
    private @Nullable Place dragged;
    private int startY;
    private @Nullable Drop drop;

    OutlineDrag(Workspace workspace, LineList<OutlineLine> list) {
        this.workspace = workspace;
        this.list = list;
        list.addMouseListener(this);
        list.addMouseMotionListener(this);
        list.setOverlay(this::paint);
        Controls.onKey(list, "ESCAPE", this::stop);
    }

    @Override
    public void mousePressed(MouseEvent event) {
        OutlineLine line = list.lineAt(event.getPoint());
        dragged = line == null || !Controls.isLeftPress(event) ? null : line.place();
        startY = event.getY();
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        if (dragged != null && (drop != null || Math.abs(event.getY() - startY) > UIScale.scale(DRAG_THRESHOLD))) {
            drop = dropAt(dragged, event.getPoint());
            list.scrollRectToVisible(new Rectangle(0, event.getY() - DRAG_THRESHOLD, 1, 2 * DRAG_THRESHOLD));
            list.repaint();
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        Place from = dragged;
        Drop to = drop;
        stop();
        if (from != null && to != null && StructureEdits.canMove(workspace.now().design(), from, to.slot())) {
            workspace.make("Move", design -> StructureEdits.move(design, from, to.slot()));
        }
    }

    private void stop() {
        dragged = null;
        drop = null;
        list.repaint();
    }

    private @Nullable Drop dropAt(Place from, Point point) {
        OutlineLine line = list.lineAt(point);
        Place over = line == null ? null : line.place();
        if (line == null || over == null) {
            return null;
        }
        Design design = workspace.now().design();
        double height = unscaled(list.getFixedCellHeight());
        double width = unscaled(list.getWidth());
        double top = height * Math.floor(unscaled(point.y) / height);
        double share = (unscaled(point.y) - top) / height;
        Place beside = over.sibling(over.position() + (share < 0.5 ? 0 : 1));
        boolean canGoBeside = StructureEdits.canMove(design, from, beside);
        boolean aimsInside = share > 0.25 && (share < 0.75 || line.fold() == ListLine.Fold.OPEN);
        if (design.member(over) instanceof Group group
                && (aimsInside || !canGoBeside)
                && StructureEdits.canMove(
                        design, from, over.child(group.members().size()))) {
            return new Drop(over.child(group.members().size()), new Rectangle2D.Double(5, top, width - 10, height));
        }
        return canGoBeside
                ? new Drop(
                        beside,
                        new Rectangle2D.Double(
                                line.indent(), top + (share < 0.5 ? 0 : height), width - line.indent() - 8, 0))
                : null;
    }

    private void paint(ScaledGraphics g) {
        if (drop != null) {
            g.color(Palette.ACCENT).stroke(drop.marker(), 2);
        }
    }
}
