package dev.ponder.samples.window;

import dev.ponder.samples.world.Vec;
import java.awt.geom.AffineTransform;

/**
 * Converts between metres on the floor and pixels in the window.
 *
 * @param scale pixels to the metre
 * @param origin the pixel of the floor's origin
 */
record Camera(double scale, Vec origin) {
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
