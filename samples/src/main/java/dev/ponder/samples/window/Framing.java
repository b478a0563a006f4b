package dev.ponder.samples.window;

import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.Vec;
import java.awt.Dimension;
import java.util.function.Supplier;

/** Which part of the floor is in view. It never shows more than the whole, and never leaves it. */
final class Framing {
    private static final double MARGIN = 0.5;

    /** The fewest metres that the shorter side of the view may show. */
    private static final double MIN_SPAN = 4;

    private static final double FOLLOWING_SPAN = 9;

    private final Box whole;
    private final Supplier<Dimension> view;

    /** 1 shows the whole floor. */
    private double zoom = 1;

    private Vec centre;

    Framing(Box room, Supplier<Dimension> view) {
        whole = room.grown(MARGIN);
        this.view = view;
        centre = whole.centre();
    }

    Camera camera() {
        Dimension size = view.get();
        double scale = fittingScale() * zoom;
        Vec middle = allowed(centre);
        // Whole pixels, so that the scenery's image and the characters move together.
        return new Camera(
                scale,
                new Vec(
                        Math.rint(size.width / 2.0 - middle.x() * scale),
                        Math.rint(size.height / 2.0 - middle.y() * scale)));
    }

    /** Keeps the point that is at that pixel there. */
    void zoom(double factor, Vec pixel) {
        Vec fixed = camera().point(pixel);
        zoom = Math.max(1, Math.min(zoomShowing(MIN_SPAN), zoom * factor));
        Dimension size = view.get();
        centre = allowed(fixed.plus(
                pixel.to(new Vec(size.width / 2.0, size.height / 2.0)).times(1 / (fittingScale() * zoom))));
    }

    /** Drags the floor by so many pixels. */
    void pan(Vec pixels) {
        centre = allowed(allowed(centre).plus(pixels.times(-1 / camera().scale())));
    }

    void lookAt(Vec point) {
        centre = point;
    }

    /** With the whole floor in view, following would show no difference. */
    void zoomInToFollow() {
        zoom = zoom > 1 ? zoom : Math.max(2, zoomShowing(FOLLOWING_SPAN));
    }

    void showAll() {
        zoom = 1;
    }

    private double zoomShowing(double metres) {
        return Math.min(view.get().width, view.get().height) / metres / fittingScale();
    }

    private double fittingScale() {
        return Math.min(Math.max(1, view.get().width) / whole.width(), Math.max(1, view.get().height) / whole.height());
    }

    private Vec allowed(Vec point) {
        double scale = fittingScale() * zoom;
        double across = Math.max(0, whole.width() - view.get().width / scale);
        double down = Math.max(0, whole.height() - view.get().height / scale);
        return Box.at(whole.centre().x() - across / 2, whole.centre().y() - down / 2, across, down)
                .clamp(point);
    }
}
