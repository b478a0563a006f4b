package dev.ponder.editor.view.grid;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.PlottedCurve;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.view.kit.Controls;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.geom.Rectangle2D;
import javax.swing.BorderFactory;
import javax.swing.JTable;
import javax.swing.border.Border;
import javax.swing.table.DefaultTableCellRenderer;
import org.jspecify.annotations.Nullable;

/** Paints the cells of a grid: text as a label does, and a curve or a goal's swatch beside it. */
@SuppressWarnings("serial")
final class CellPainter extends DefaultTableCellRenderer {
    private static final int PADDING = 7;
    private static final int SWATCH = 15;

    private final GridModel model;
    private transient Cell cell = Cell.EMPTY;
    private transient Place place = Place.DESIGN;
    private boolean hasSwatch;

    CellPainter(GridModel model) {
        this.model = model;
        putClientProperty("html.disable", true);
    }

    @Override
    public Component getTableCellRendererComponent(
            JTable table, Object value, boolean selected, boolean focused, int row, int column) {
        super.getTableCellRendererComponent(table, value, selected, focused, row, column);
        cell = value instanceof Cell known ? known : Cell.EMPTY;
        place = row < 0 ? Place.DESIGN : model.place(table.convertRowIndexToModel(row));
        hasSwatch = table.convertColumnIndexToModel(column) == 0 && place.section() == Section.TASK;
        setForeground(cell.color().color());
        setHorizontalAlignment(
                cell.value() instanceof Double
                                || cell.curve() != null
                                || cell.shown().equals("–")
                        ? RIGHT
                        : LEFT);
        Border padding = BorderFactory.createEmptyBorder(
                0,
                UIScale.scale(PADDING + (hasSwatch ? SWATCH : 0)) - (focused ? 1 : 0),
                0,
                UIScale.scale(PADDING) - (focused ? 1 : 0));
        setBorder(
                focused
                        ? BorderFactory.createCompoundBorder(
                                BorderFactory.createLineBorder(Palette.ACCENT.color()), padding)
                        : padding);
        return this;
    }

    @Override
    public @Nullable String getToolTipText() {
        PlottedCurve curve = cell.curve();
        return curve != null
                ? Controls.wrapped(curve.subject() + "\n" + cell.text())
                : cell.text().length() > 10 ? Controls.wrapped(cell.text()) : null;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        PlottedCurve curve = cell.curve();
        if (curve != null || hasSwatch) {
            try (ScaledGraphics g = new ScaledGraphics(graphics)) {
                double height = ScaledGraphics.unscaled(getHeight());
                Color color = Palette.of(model.design(), place);
                if (curve == null) {
                    g.color(color).fillBox(PADDING, height / 2 - 5, 10, 10, 3);
                } else {
                    curve.drawThumbnail(
                            g,
                            new Rectangle2D.Double(
                                    PADDING,
                                    4,
                                    ScaledGraphics.unscaled(getWidth())
                                            - 2 * PADDING
                                            - (cell.shown().isEmpty() ? 0 : 16),
                                    height - 8),
                            color,
                            1.5);
                }
            }
        }
    }
}
