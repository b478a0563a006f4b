package dev.ponder.editor.view.outline;

import static dev.ponder.editor.chart.ScaledGraphics.unscaled;
import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.design.Design;
import dev.ponder.design.Group;
import dev.ponder.design.Place;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.Folders;
import dev.ponder.editor.edit.SelectionEdits;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.LineList;
import dev.ponder.editor.view.kit.ListLine;
import dev.ponder.editor.workspace.Workspace;
import java.awt.EventQueue;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.InputEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reorders rows, files them in folders, and moves members into groups, by dragging. */
final class OutlineDrag extends MouseAdapter {
    /**
     * Where the dragged rows would go.
     *
     * @param folder what entries are then filed in
     * @param marker the line between rows, or the box around a group or a folder, that marks the place
     */
    private record Drop(Place slot, String folder, Rectangle2D marker) {}

    private static final int DRAG_THRESHOLD = 5;

    private final Workspace workspace;
    private final LineList<OutlineLine> list;
    private @Nullable OutlineLine pressed;
    private List<Place> dragged = List.of();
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

    /** Returns whether the mouse is going down on one of several selected rows, which must stay selected for a drag or a menu. */
    boolean holds(OutlineLine line) {
        return EventQueue.getCurrentEvent() instanceof MouseEvent
                && line.place() != null
                && line.selected()
                && workspace.now().hasManySelected();
    }

    @Override
    public void mousePressed(MouseEvent event) {
        pressed = Controls.isLeftPress(event) && event.getModifiersEx() == InputEvent.BUTTON1_DOWN_MASK
                ? list.lineAt(event.getPoint())
                : null;
        List<Place> selected = workspace.now().selections();
        dragged = pressed == null
                ? List.of()
                : pressed.place() != null && selected.contains(pressed.place()) ? selected : pressed.places();
        startY = event.getY();
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        if (!dragged.isEmpty() && (drop != null || Math.abs(event.getY() - startY) > UIScale.scale(DRAG_THRESHOLD))) {
            drop = dropAt(event.getPoint());
            list.scrollRectToVisible(new Rectangle(0, event.getY() - DRAG_THRESHOLD, 1, 2 * DRAG_THRESHOLD));
            list.repaint();
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        List<Place> from = dragged;
        OutlineLine line = pressed;
        Drop to = drop;
        stop();
        if (line != null && to != null && SelectionEdits.canMove(workspace.now().design(), from, to.slot())) {
            // A folder goes whole, with its own name and those within it.
            int replaced = line.folder() == null
                    ? Integer.MAX_VALUE
                    : line.folder().names().size() - 1;
            workspace.make(
                    "Move",
                    design -> SelectionEdits.move(
                            Folders.canHave(to.slot()) ? Folders.file(design, from, to.folder(), replaced) : design,
                            from,
                            to.slot()));
        } else if (line != null
                && line.place() != null
                && from.size() > 1
                && Math.abs(event.getY() - startY) <= UIScale.scale(DRAG_THRESHOLD)) {
            workspace.select(line.place());
        }
    }

    private void stop() {
        pressed = null;
        dragged = List.of();
        drop = null;
        list.repaint();
    }

    private @Nullable Drop dropAt(Point point) {
        OutlineLine line = list.lineAt(point);
        if (line == null
                || (line.place() == null && line.folder() == null)
                || (pressed != null && pressed.folder() != null && dragged.containsAll(line.places()))) {
            return null;
        }
        Design design = workspace.now().design();
        double height = unscaled(list.getFixedCellHeight());
        double width = unscaled(list.getWidth());
        double top = height * Math.floor(unscaled(point.y) / height);
        double share = (unscaled(point.y) - top) / height;
        boolean aimsInside = share > 0.25 && (share < 0.75 || line.fold() == ListLine.Fold.OPEN);
        Rectangle2D box = new Rectangle2D.Double(5, top, width - 10, height);
        Rectangle2D between =
                new Rectangle2D.Double(line.indent(), top + (share < 0.5 ? 0 : height), width - line.indent() - 8, 0);
        Place first = line.places().get(0);
        Place last = line.places().get(line.places().size() - 1);
        Place beside =
                share < 0.5 && !(aimsInside && line.folder() != null) ? first : last.sibling(last.position() + 1);
        boolean canGoBeside = SelectionEdits.canMove(design, dragged, beside);
        OutlineLine.Folder folder = line.folder();
        if (folder != null) {
            return !canGoBeside
                    ? null
                    : aimsInside
                            ? new Drop(beside, folder.path(), box)
                            : new Drop(
                                    beside,
                                    String.join(
                                            "/",
                                            folder.names()
                                                    .subList(0, folder.names().size() - 1)),
                                    between);
        }
        if (design.member(first) instanceof Group group
                && (aimsInside || !canGoBeside)
                && SelectionEdits.canMove(
                        design, dragged, first.child(group.members().size()))) {
            return new Drop(first.child(group.members().size()), "", box);
        }
        return canGoBeside ? new Drop(beside, requireNonNull(design.at(first)).folder(), between) : null;
    }

    private void paint(ScaledGraphics g) {
        if (drop != null) {
            g.color(Palette.ACCENT).stroke(drop.marker(), 2);
        }
    }
}
