package dev.ponder.editor.chart;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.RoundRectangle2D;
import javax.swing.UIManager;

/**
 * A Graphics2D with antialiasing and the theme's font. Coordinates are unscaled pixels, which it multiplies by the UI
 * scale.
 */
public final class ScaledGraphics implements AutoCloseable {
    private static final int MAX_TEXT_LENGTH = 400;

    private final Graphics2D g;

    public ScaledGraphics(Graphics graphics) {
        g = (Graphics2D) graphics.create();
        FlatUIUtils.setRenderingHints(g);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        UIScale.scaleGraphics(g);
        font(0, false);
    }

    public static double unscaled(double pixels) {
        return pixels / UIScale.getUserScaleFactor();
    }

    public static Point2D unscaled(Point pixel) {
        return new Point2D.Double(unscaled(pixel.x), unscaled(pixel.y));
    }

    public static Point scaled(Point2D at) {
        return new Point(Math.round(UIScale.scale((float) at.getX())), Math.round(UIScale.scale((float) at.getY())));
    }

    public Graphics2D graphics() {
        return g;
    }

    /** Sets the font, so many points larger than the theme's. */
    public ScaledGraphics font(int larger, boolean bold) {
        Font font = UIManager.getFont(bold ? "semibold.font" : "Label.font");
        g.setFont(font.deriveFont((float) unscaled(font.getSize2D()) + larger));
        return this;
    }

    public ScaledGraphics color(Color color) {
        g.setColor(color);
        return this;
    }

    public ScaledGraphics color(Palette color) {
        return color(color.color());
    }

    public ScaledGraphics color(Color color, double opacity) {
        return color(Palette.faded(color, opacity));
    }

    public ScaledGraphics color(Palette color, double opacity) {
        return color(color.color(), opacity);
    }

    public double width(String text) {
        return g.getFontMetrics().getStringBounds(text, g).getWidth();
    }

    /** Draws left-aligned, vertically centred text, with an ellipsis if it does not fit, and returns its width. */
    public double text(String text, double left, double middle, double maxWidth) {
        String shown = truncated(text, maxWidth);
        g.drawString(shown, (float) left, (float)
                Math.rint(middle + 0.36 * g.getFont().getSize2D()));
        return width(shown);
    }

    public double textRight(String text, double right, double middle, double maxWidth) {
        return text(text, right - width(truncated(text, maxWidth)), middle, maxWidth);
    }

    public void textCentred(String text, double centre, double middle, double maxWidth) {
        text(text, centre - width(truncated(text, maxWidth)) / 2, middle, maxWidth);
    }

    public void fill(Shape shape) {
        g.fill(shape);
    }

    public void fillBox(double x, double y, double width, double height, double radius) {
        fill(box(x, y, width, height, radius));
    }

    public void fillDot(double x, double y, double radius) {
        fill(dot(x, y, radius));
    }

    public void strokeLine(double width, double... xy) {
        stroke(line(xy), width);
    }

    public void stroke(Shape shape, double width) {
        g.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(shape);
    }

    public void dash(Shape shape) {
        g.setStroke(dashes());
        g.draw(shape);
    }

    static Stroke dashes() {
        return new BasicStroke(1.1f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {3.5f, 3.5f}, 0);
    }

    public static Shape box(double x, double y, double width, double height, double radius) {
        return new RoundRectangle2D.Double(x, y, width, height, 2 * radius, 2 * radius);
    }

    public static Shape dot(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    /** Returns the polyline through points given as x, y, x, y… */
    public static Shape line(double... xy) {
        Path2D path = new Path2D.Double();
        path.moveTo(xy[0], xy[1]);
        for (int i = 2; i < xy.length; i += 2) {
            path.lineTo(xy[i], xy[i + 1]);
        }
        return path;
    }

    @Override
    public void close() {
        g.dispose();
    }

    private String truncated(String text, double maxWidth) {
        String shown =
                text.substring(0, Math.min(text.length(), MAX_TEXT_LENGTH)).replace('\n', ' ');
        double width = width(shown);
        if (width <= maxWidth) {
            return shown;
        }
        int end = Math.max(0, Math.min(shown.length(), (int) (shown.length() * maxWidth / width) + 3));
        while (end > 0
                && (width(shown.substring(0, end) + "…") > maxWidth
                        || Character.isHighSurrogate(shown.charAt(end - 1)))) {
            end--;
        }
        return shown.substring(0, end).stripTrailing() + "…";
    }
}
