package dev.ponder.editor.view.timeline;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.ColorFunctions;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import java.awt.Color;
import java.awt.geom.Rectangle2D;

/** Draws one row of a timeline, in which each span of time has a name and a colour. Spans must come in the order of their times. */
public final class SpanBand {
    private final ScaledGraphics g;
    private final TimeAxis axis;
    private final double top;
    private final double height;
    private double drawn;

    public SpanBand(ScaledGraphics g, TimeAxis axis, double top, double height) {
        this.g = g;
        this.axis = axis;
        this.top = top;
        this.height = height;
        drawn = axis.left();
    }

    /** Returns a goal's colour, toned down so that text can be read on it. */
    public static Color toned(Color goal, Color canvas) {
        return ColorFunctions.mix(goal, canvas, FlatLaf.isLafDark() ? 0.6f : 0.45f);
    }

    public void drawTitle(String title, boolean strong) {
        g.font(-1, strong)
                .color(strong ? Palette.TEXT : Palette.MUTED)
                .textRight(title, axis.left() - 10, top + height / 2, axis.left() - 14);
        g.font(-1, false);
    }

    public void draw(String name, Color color, double from, double to) {
        double left = Math.max(drawn, axis.x(from));
        double right = Math.min(axis.right(), axis.x(to));
        if (right - left >= 0.5) {
            fill(name, color, left, right);
            drawn = right;
        } else if (right > left && Math.floor(right) > Math.floor(left)) {
            fill(name, color, Math.floor(left), Math.floor(right));
        }
    }

    /** Marks an oscillation with a zigzag under the row, and a tint down to that y. */
    public void drawOscillation(double from, double to, double bottom) {
        double left = Math.max(axis.left(), axis.x(from) - 2);
        double right = Math.min(axis.right(), axis.x(to) + 2);
        if (right > left) {
            double under = top + height;
            g.color(Palette.WARNING, 0.1).fill(new Rectangle2D.Double(left, under, right - left, bottom - under));
            int corners = (int) Math.max(2, (right - left) / 3);
            double[] zigzag = new double[2 * corners + 2];
            for (int i = 0; i <= corners; i++) {
                zigzag[2 * i] = left + (right - left) * i / corners;
                zigzag[2 * i + 1] = under + (i % 2 == 0 ? 2.5 : 5.5);
            }
            g.color(Palette.WARNING).strokeLine(1.1, zigzag);
        }
    }

    private void fill(String name, Color color, double left, double right) {
        double width = right - left;
        if (width > 6 && height > 6) {
            g.color(color).fillBox(left + 0.75, top, width - 1.5, height, 3);
        } else {
            g.color(color).fill(new Rectangle2D.Double(left, top, width, height));
        }
        if (width > 30 && !name.isEmpty()) {
            double inset = g.width(name) + 16 < width ? 8 : 4;
            g.color(Palette.onFill()).text(name, left + inset, top + height / 2, width - inset - 3);
        }
    }
}
