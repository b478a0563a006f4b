package dev.ponder.samples.window;

import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.Vec;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import org.jspecify.annotations.Nullable;

/** The scenery, which never changes. It is drawn into an image that is larger than the view, and again when the view leaves that. */
final class Backdrop {
    static final Color BACKGROUND = new Color(0x1E1F22);

    private static final int SPARE_PIXELS = 160;

    private final Drawable scenery;
    private @Nullable BufferedImage image;
    private Camera drawnWith = new Camera(0, Vec.ZERO);

    Backdrop(Drawable scenery) {
        this.scenery = scenery;
    }

    static void smooth(Graphics2D g) {
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    }

    /** The image is in the screen's own pixels, to keep it sharp. */
    void draw(Graphics2D g, Camera camera, Dimension view) {
        double density = g.getTransform().getScaleX();
        int width = (int) Math.ceil((view.width + 2 * SPARE_PIXELS) * density);
        int height = (int) Math.ceil((view.height + 2 * SPARE_PIXELS) * density);
        if (image == null
                || image.getWidth() != width
                || image.getHeight() != height
                || camera.scale() != drawnWith.scale()
                || camera.origin().distance(drawnWith.origin()) > SPARE_PIXELS) {
            image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
            drawnWith = camera;
            Graphics2D into = image.createGraphics();
            into.setColor(BACKGROUND);
            into.fillRect(0, 0, width, height);
            smooth(into);
            into.scale(density, density);
            into.translate(SPARE_PIXELS, SPARE_PIXELS);
            into.transform(camera.transform());
            scenery.draw(into);
            into.dispose();
        }
        Vec corner = drawnWith.origin().to(camera.origin()).plus(-SPARE_PIXELS, -SPARE_PIXELS);
        g.drawImage(image, new AffineTransform(1 / density, 0, 0, 1 / density, corner.x(), corner.y()), null);
    }
}
