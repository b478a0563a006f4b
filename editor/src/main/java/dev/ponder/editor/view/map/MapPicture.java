package dev.ponder.editor.view.map;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.editor.analysis.map.Slice;
import dev.ponder.editor.chart.Ink;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.Png;
import dev.ponder.situation.Situation;
import java.awt.Dimension;
import java.awt.image.BufferedImage;

/** A sweep or a map as a picture that needs no window. */
public final class MapPicture {
    private static final int WIDTH = 800;
    private static final int HEIGHT = 560;
    private static final int TITLE = 30;
    private static final int MOST_STEPS = 2 * WIDTH;

    private MapPicture() {}

    /** Draws it in the present theme, with a dot for the situation that it was made from. */
    public static BufferedImage of(Slice slice, int steps, Situation situation, String title) {
        Plane plane = new Plane(slice, WIDTH, HEIGHT);
        Drawing drawing = Drawing.of(plane, Math.min(steps, MOST_STEPS), Studio.FINE_PIXELS, () -> false);
        return Png.paint(UIScale.scale(new Dimension(WIDTH, TITLE + HEIGHT)), g -> {
            try (Ink ink = new Ink(g)) {
                ink.font(1, true).color(Palette.TEXT).text(title, plane.area().x, 22, plane.area().width);
                ink.graphics().translate(0, TITLE);
                Markers markers = new Markers(ink, plane, situation);
                drawing.draw(ink, markers.pixels());
                markers.draw("now", false);
            }
        });
    }
}
