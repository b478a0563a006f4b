package dev.ponder.editor.chart;

import dev.ponder.editor.disk.AtomicFile;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Renders a plot to an image, and saves it as PNG. */
public final class Png {
    private static final int MIN_WIDTH = 600;

    private Png() {}

    /** Paints on the theme's background, enlarged at least twice. */
    public static BufferedImage paint(Dimension size, Consumer<Graphics2D> painter) {
        int scale = Math.max(2, MIN_WIDTH / size.width);
        BufferedImage image = new BufferedImage(scale * size.width, scale * size.height, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        try {
            g.setColor(Palette.CANVAS.color());
            g.fillRect(0, 0, image.getWidth(), image.getHeight());
            g.scale(scale, scale);
            painter.accept(g);
        } finally {
            g.dispose();
        }
        return image;
    }

    public static void save(BufferedImage image, Path file) throws IOException {
        AtomicFile.write(file, out -> {
            try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
                ImageIO.write(image, "png", stream);
            }
        });
    }
}
