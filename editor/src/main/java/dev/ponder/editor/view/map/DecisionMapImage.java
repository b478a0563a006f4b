package dev.ponder.editor.view.map;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.FlatLaf;
import dev.ponder.editor.analysis.map.DecisionMap;
import dev.ponder.editor.analysis.map.Winner;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import java.awt.RenderingHints;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Draws the two-axis map: each region in its winning goal's colour, with borders and labels. */
final class DecisionMapImage extends MapImage {
    private static final int MAX_PIXELS = 2400;
    private static final int LABEL_HEIGHT = 18;

    private final DecisionMap map;
    private final BufferedImage bitmap;
    private final List<MapRegions.Label> labels;

    /** {@code pixels} is the number of bitmap pixels per unscaled pixel. */
    DecisionMapImage(MapCoordinates coords, int steps, double pixels, BooleanSupplier cancelled) {
        super(coords);
        int width = (int) Math.min(MAX_PIXELS, area.width * pixels);
        int height = (int) Math.min(MAX_PIXELS, area.height * pixels);
        map = DecisionMap.adaptive(coords.slice(), width, height, steps, cancelled);
        bitmap = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        paintBitmap((int) Math.ceil(1.4 * pixels), (int) (9 * pixels));
        labels = new MapRegions(area.width, area.height, this::indexAt)
                .labels(winner -> 16
                        + 7.6 * coords.slice().label(map.winners().get(winner)).length());
    }

    @Override
    Winner winnerAt(Point2D pixel) {
        return map.winners().get(indexAt((int) pixel.getX() - area.x, (int) pixel.getY() - area.y));
    }

    @Override
    void draw(ScaledGraphics g, List<Point2D> marked) {
        g.graphics().setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        g.graphics().drawImage(bitmap, area.x, area.y, area.width, area.height, null);
        AxisScale yScale = requireNonNull(coords.yScale());
        coords.drawAxes(g, yScale.ticks(yScale.axis().isDiscrete() ? 40 : 55), yScale.title());
        List<Rectangle2D> taken = new ArrayList<>();
        for (MapRegions.Label label : labels) {
            Winner winner = map.winners().get(label.winner());
            String name = coords.slice().label(winner);
            if (label.orientation() == MapRegions.Orientation.CALLOUT) {
                drawCallout(g, name, label, taken);
                continue;
            }
            g.font(1, !winner.isNothing()).color(winner.isNothing() ? Palette.MUTED.color() : Palette.onFill());
            if (g.width(name) + 8 > label.room()) {
                g.font(-1, !winner.isNothing());
            }
            double length = Math.min(label.room(), g.width(name));
            double x = area.x + label.x();
            double y = area.y + label.y();
            if (label.orientation() == MapRegions.Orientation.VERTICAL) {
                MapCoordinates.drawVertical(g, name, x, y, label.room());
                taken.add(box(x, y, LABEL_HEIGHT, length));
            } else {
                y = clearOf(marked, label, length);
                g.textCentred(name, x, y, label.room());
                taken.add(box(x, y, length, LABEL_HEIGHT));
            }
        }
    }

    /** Returns the nearest y within its region at which a label avoids the markers and their captions. */
    private double clearOf(List<Point2D> marked, MapRegions.Label label, double length) {
        double x = area.x + label.x();
        double y = area.y + label.y();
        return IntStream.of(0, -1, 1, -2, 2, -3, 3, -4, 4)
                .mapToDouble(shift -> y + shift * 0.7 * LABEL_HEIGHT)
                .filter(moved -> isWithin(box(x, moved, length, LABEL_HEIGHT), label.winner())
                        && marked.stream().noneMatch(box(x - 30, moved, length + 80, 2 * LABEL_HEIGHT)::contains))
                .findFirst()
                .orElse(y);
    }

    private boolean isWithin(Rectangle2D box, int winner) {
        return area.contains(box)
                && DoubleStream.of(box.getMinX(), box.getCenterX(), box.getMaxX())
                        .allMatch(x -> DoubleStream.of(box.getMinY(), box.getMaxY())
                                .allMatch(y -> indexAt((int) x - area.x, (int) y - area.y) == winner));
    }

    /** Labels a region that is too small for its name, with a callout that points into it. */
    private void drawCallout(ScaledGraphics g, String name, MapRegions.Label label, List<Rectangle2D> taken) {
        double width = Math.min(150, g.font(-2, true).width(name)) + 12;
        double x = area.x + label.x();
        double y = area.y + label.y();
        double aside = width / 2 + 16;
        for (double middle : new double[] {y - 16, y + 16}) {
            for (int side : new int[] {1, -1}) {
                Rectangle2D tag = box(x + side * aside, middle, width, LABEL_HEIGHT);
                if (area.contains(tag) && taken.stream().noneMatch(tag::intersects)) {
                    taken.add(tag);
                    g.color(Palette.onFill()).strokeLine(1, x, y, side > 0 ? tag.getMinX() : tag.getMaxX(), middle);
                    g.fillDot(x, y, 1.8);
                    g.color(Palette.CANVAS).fillBox(tag.getX(), tag.getY(), width, LABEL_HEIGHT, 4);
                    g.color(Palette.TEXT).textCentred(name, tag.getCenterX(), middle, width - 10);
                    return;
                }
            }
        }
    }

    private static Rectangle2D box(double x, double y, double width, double height) {
        return new Rectangle2D.Double(x - width / 2, y - height / 2, width, height);
    }

    private int indexAt(int x, int y) {
        return map.index(part(x, area.width, map.columns()), map.rows() - 1 - part(y, area.height, map.rows()));
    }

    private static int part(int pixel, int pixels, int parts) {
        return Math.max(0, Math.min(parts - 1, (int) ((pixel + 0.5) * parts / pixels)));
    }

    /** Regions with no winner are hatched. */
    private void paintBitmap(int border, int hatch) {
        int width = bitmap.getWidth();
        int height = bitmap.getHeight();
        int[] fills = map.winners().stream()
                .mapToInt(winner -> coords.fill(winner).getRGB())
                .toArray();
        int nothing = map.winners().indexOf(Winner.NOTHING);
        int edge =
                (FlatLaf.isLafDark() ? Palette.CANVAS : Palette.MUTED).color().getRGB();
        int stripe = Palette.BORDER.color().getRGB();
        int[] columns = IntStream.range(-border / 2, width + border)
                .map(x -> part(x, width, map.columns()))
                .toArray();
        int[] line = new int[width];
        for (int y = 0; y < height; y++) {
            int above = map.rows() - 1 - part(y - border / 2, height, map.rows());
            int below = map.rows() - 1 - part(y - border / 2 + border, height, map.rows());
            for (int x = 0; x < width; x++) {
                int winner = map.index(columns[x], above);
                boolean inside = winner == map.index(columns[x + border], below)
                        && winner == map.index(columns[x + border], above)
                        && winner == map.index(columns[x], below);
                line[x] = !inside ? edge : winner == nothing && (x + y) % hatch < border - 1 ? stripe : fills[winner];
            }
            bitmap.getRaster().setDataElements(0, y, width, 1, line);
        }
    }
}
