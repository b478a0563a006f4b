package dev.ponder.editor.view.map;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.editor.analysis.map.SituationSlice;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.Png;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.situation.Situation;
import java.awt.Dimension;
import java.awt.image.BufferedImage;

/** A sweep or a map as a picture that needs no window. */
public final class MapPicture {
    private static final int WIDTH = 800;
    private static final int HEIGHT = 560;
    private static final int TITLE = 30;
    private static final int MAX_STEPS = 2 * WIDTH;

    private MapPicture() {}

    /** Draws it in the present theme, with a dot for the situation that it was made from. */
    public static BufferedImage of(SituationSlice slice, int steps, Situation situation, String title) {
        MapCoordinates plane = new MapCoordinates(slice, WIDTH, HEIGHT);
        MapImage drawing = MapImage.of(plane, Math.min(steps, MAX_STEPS), MapRenderer.FINE_PIXELS, () -> false);
        return Png.paint(UIScale.scale(new Dimension(WIDTH, TITLE + HEIGHT)), g -> {
            try (ScaledGraphics ink = new ScaledGraphics(g)) {
                ink.font(1, true).color(Palette.TEXT).text(title, plane.area().x, 22, plane.area().width);
                ink.graphics().translate(0, TITLE);
                MapMarkers markers = new MapMarkers(ink, plane, situation);
                drawing.draw(ink, markers.pixels());
                markers.draw("now", false);
            }
        });
    }
}
