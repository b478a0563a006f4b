package dev.ponder.samples.window;

import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.Vec;
import java.awt.geom.AffineTransform;

/**
 * Converts between metres on the floor and pixels in the window.
 *
 * @param scale pixels to the metre
 * @param origin the pixel of the floor's origin
 */
record Camera(double scale, Vec origin) {
    private static final double MARGIN = 0.5;

    static Camera showing(Box room, int width, int height) {
        Box shown = room.grown(MARGIN);
        double scale = Math.min(width / shown.width(), height / shown.height());
        return new Camera(scale, shown.centre().times(-scale).plus(width / 2.0, height / 2.0));
    }

    Vec pixel(Vec point) {
        return origin.plus(point.times(scale));
    }

    Vec point(Vec pixel) {
        return origin.to(pixel).times(1 / scale);
    }

    AffineTransform transform() {
        return new AffineTransform(scale, 0, 0, scale, origin.x(), origin.y());
    }
}
