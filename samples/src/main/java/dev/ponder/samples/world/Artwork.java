package dev.ponder.samples.world;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/** Something to draw, in metres. It is drawn on the window's thread, so it holds nothing that the world still changes. */
@FunctionalInterface
public interface Artwork {
    void draw(Graphics2D g);

    static Artwork all(List<Artwork> parts) {
        return g -> parts.forEach(part -> part.draw(g));
    }

    static Ellipse2D disc(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    static RoundRectangle2D rounded(Box box, double radius) {
        return new RoundRectangle2D.Double(box.left(), box.top(), box.width(), box.height(), 2 * radius, 2 * radius);
    }

    static Color faded(Color colour, double opacity) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) Math.round(255 * opacity));
    }
}
