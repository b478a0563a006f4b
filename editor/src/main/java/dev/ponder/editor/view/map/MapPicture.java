package dev.ponder.editor.view.map;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.editor.analysis.map.SituationSlice;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.Png;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.situation.Situation;
import java.awt.Dimension;
import java.awt.image.BufferedImage;

/** Renders a sweep or a decision map to an image without a window, for the command line. */
public final class MapPicture {
    private static final int WIDTH = 800;
    private static final int HEIGHT = 560;
    private static final int TITLE = 30;
    private static final int MAX_STEPS = 2 * WIDTH;

    private MapPicture() {}

    /** Draws it in the current theme, with a dot for the situation. */
    public static BufferedImage of(SituationSlice slice, int steps, Situation situation, String title) {
        MapCoordinates coords = new MapCoordinates(slice, WIDTH, HEIGHT);
        MapImage image = MapImage.of(coords, Math.min(steps, MAX_STEPS), MapRenderer.FINE_PIXELS, () -> false);
        return Png.paint(UIScale.scale(new Dimension(WIDTH, TITLE + HEIGHT)), graphics -> {
            try (ScaledGraphics g = new ScaledGraphics(graphics)) {
                g.font(1, true).color(Palette.TEXT).text(title, coords.area().x, 22, coords.area().width);
                g.graphics().translate(0, TITLE);
                MapMarkers markers = new MapMarkers(g, coords, situation);
                image.draw(g, markers.pixels());
                markers.draw("now", false);
            }
        });
    }
}
