package dev.ponder.editor.app;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.Stream;

/** Ponder's icon: a rising curve with its handle. */
final class AppIcon {
    private static final double GRID = 64;

    private AppIcon() {}

    /** Returns the sizes that title bars and task bars choose from. */
    static List<BufferedImage> images() {
        return Stream.of(16, 24, 32, 48, 64, 128).map(AppIcon::image).toList();
    }

    static BufferedImage image(int size) {
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.scale(size / GRID, size / GRID);
        g.setPaint(new GradientPaint(0, 0, new Color(0x4C8DFF), 0, 64, new Color(0x2447B8)));
        g.fill(new RoundRectangle2D.Double(2, 2, 60, 60, 26, 26));
        g.setColor(Color.WHITE);
        g.setStroke(new BasicStroke(5.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(new CubicCurve2D.Double(12, 48, 38, 48, 26, 16, 52, 16));
        g.fill(new Ellipse2D.Double(23.5, 23.5, 17, 17));
        g.setColor(new Color(0xFF9F1C));
        g.fill(new Ellipse2D.Double(26.5, 26.5, 11, 11));
        g.dispose();
        return image;
    }
}
