package dev.ponder.editor.view.kit;

import static dev.ponder.editor.chart.ScaledGraphics.unscaled;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.NewEntries;
import java.awt.Component;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** A numbered list of rows of controls, which can be reordered by dragging or with the keyboard. */
@SuppressWarnings("serial")
public final class OrderedRows<T> extends JPanel {
    private static final int DRAG_THRESHOLD = 5;
    private static final int NONE = -1;

    private final String noun;
    private final transient BiConsumer<String, UnaryOperator<List<T>>> edit;
    private final transient List<JButton> grips = new ArrayList<>();
    private int dragged = NONE;
    private int destination = NONE;

    /** Takes what one row is called, and what makes a named edit of the list. */
    public OrderedRows(String noun, BiConsumer<String, UnaryOperator<List<T>>> edit) {
        super(new MigLayout("insets 4, gap 0, fillx, wrap", "[0:0,grow,fill]", ""));
        this.noun = noun;
        this.edit = edit;
        Controls.styled(this, "card");
    }

    /** Adds a row. It can be dragged by any part that is not a text field. */
    public void addRow(JPanel content) {
        int position = grips.size();
        String name = noun + " " + (position + 1);
        JButton grip = Controls.withTip(
                Controls.iconButton(StatusIcons::grip, "Move " + name, () -> {}),
                "Drag to reorder, or press Up and Down.");
        grip.setCursor(Cursor.getPredefinedCursor(Cursor.MOVE_CURSOR));
        grips.add(grip);
        JPanel row = Controls.panel("insets 0, gap 2 0, fillx", "[][16::,right][0:0,grow,fill][]", "[30!]");
        row.add(grip);
        row.add(Controls.label(Integer.toString(position + 1), "caption"));
        row.add(content);
        row.add(Controls.iconButton(StatusIcons::cross, "Remove " + name, () -> removeRow(position)));
        add(row);

        MouseAdapter drag = new Drag(position);
        Stream.concat(Stream.of(row, grip), Arrays.stream(content.getComponents()))
                .filter(part -> !(part instanceof JTextField))
                .forEach(part -> {
                    part.addMouseListener(drag);
                    part.addMouseMotionListener(drag);
                });
        // The second pair is the window's Move Up and Move Down, which would move the whole task.
        for (String modifiers : List.of("", "alt shift ")) {
            Controls.onKey(grip, modifiers + "UP", () -> moveRow(position, position - 1));
            Controls.onKey(grip, modifiers + "DOWN", () -> moveRow(position, position + 1));
        }
        Controls.onKey(grip, "DELETE", () -> removeRow(position));
        Controls.onKey(grip, "BACK_SPACE", () -> removeRow(position));
        Controls.onKey(grip, "ESCAPE", this::stopDragging);
    }

    private void moveRow(int from, int to) {
        if (to >= 0 && to < grips.size() && to != from) {
            edit.accept("Move " + NewEntries.capitalised(noun), list -> {
                List<T> moved = new ArrayList<>(list);
                moved.add(to, moved.remove(from));
                return moved;
            });
            grips.get(to).requestFocusInWindow();
        }
    }

    private void removeRow(int position) {
        edit.accept("Remove " + NewEntries.capitalised(noun), list -> {
            List<T> rest = new ArrayList<>(list);
            rest.remove(position);
            return rest;
        });
    }

    private void stopDragging() {
        dragged = NONE;
        destination = NONE;
        repaint();
    }

    @Override
    protected void paintChildren(Graphics graphics) {
        super.paintChildren(graphics);
        if (destination == NONE) {
            return;
        }
        try (ScaledGraphics g = new ScaledGraphics(graphics)) {
            Rectangle from = getComponent(dragged).getBounds();
            Rectangle to = getComponent(destination).getBounds();
            g.color(Palette.faded(Palette.ACCENT.color(), 0.18))
                    .fill(ScaledGraphics.box(
                            unscaled(from.x), unscaled(from.y), unscaled(from.width), unscaled(from.height), 4));
            if (destination != dragged) {
                double y = unscaled(destination < dragged ? to.y : to.getMaxY());
                g.color(Palette.ACCENT)
                        .stroke(ScaledGraphics.line(unscaled(to.x) + 4, y, unscaled(to.getMaxX()) - 4, y), 2);
            }
        }
    }

    private final class Drag extends MouseAdapter {
        private final int position;
        private int startY;

        Drag(int position) {
            this.position = position;
        }

        @Override
        public void mousePressed(MouseEvent event) {
            dragged = Controls.isLeftPress(event) ? position : NONE;
            startY = event.getYOnScreen();
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            if (dragged == NONE
                    || (destination == NONE
                            && Math.abs(event.getYOnScreen() - startY) <= UIScale.scale(DRAG_THRESHOLD))) {
                return;
            }
            int y = SwingUtilities.convertPoint(event.getComponent(), event.getPoint(), OrderedRows.this).y;
            Component first = getComponent(0);
            destination = Math.max(0, Math.min(grips.size() - 1, (y - first.getY()) / first.getHeight()));
            // A drag that starts on a button is no click.
            if (event.getComponent() instanceof JButton button) {
                button.getModel().setArmed(false);
                button.getModel().setPressed(false);
            }
            grips.get(position).requestFocusInWindow();
            scrollRectToVisible(getComponent(destination).getBounds());
            repaint();
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            int to = destination;
            stopDragging();
            moveRow(position, to);
        }
    }
}
