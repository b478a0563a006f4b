package dev.ponder.samples.world;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/** Something to draw, in metres. It is drawn on the window's thread, so it holds nothing that the world still changes. */
@FunctionalInterface
public interface Drawable {
    Drawable NOTHING = g -> {};

    void draw(Graphics2D g);

    static Drawable all(List<Drawable> parts) {
        return g -> parts.forEach(part -> part.draw(g));
    }

    static Ellipse2D disc(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    static RoundRectangle2D rounded(Box box, double radius) {
        return new RoundRectangle2D.Double(box.left(), box.top(), box.width(), box.height(), 2 * radius, 2 * radius);
    }

    static void fill(Graphics2D g, Color colour, Shape shape) {
        g.setColor(colour);
        g.fill(shape);
    }

    /** Fills a shape and draws its edge with the current stroke. */
    static void outlined(Graphics2D g, Color colour, Color edge, Shape shape) {
        fill(g, colour, shape);
        g.setColor(edge);
        g.draw(shape);
    }

    /** Draws the soft shadow that lies under a box. */
    static void shadow(Graphics2D g, Box box, double opacity) {
        for (int ring = 0; ring < 5; ring++) {
            fill(g, faded(Color.BLACK, opacity), rounded(box.grown(0.03 * ring), 0.15));
        }
    }

    /** Writes in the current colour and typeface, with y at the middle of the letters, which are so many metres high. */
    static void text(Graphics2D g, String text, double x, double y, double height, boolean centred) {
        // Fonts are laid out badly at sizes below a point, so it is the drawing that is scaled.
        Graphics2D scaled = (Graphics2D) g.create();
        scaled.translate(x, y);
        scaled.scale(height / 100, height / 100);
        scaled.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        scaled.setFont(g.getFont().deriveFont(100f));
        scaled.drawString(
                text,
                centred
                        ? (float) -scaled.getFontMetrics()
                                .getStringBounds(text, scaled)
                                .getCenterX()
                        : 0,
                36);
        scaled.dispose();
    }

    static Color faded(Color colour, double opacity) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) Math.round(255 * opacity));
    }
}
