package dev.ponder.editor.view.map;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.FlatLaf;
import dev.ponder.editor.analysis.map.DecisionMap;
import dev.ponder.editor.analysis.map.Winner;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The plane coloured by winner, with a line along each border and a name in each region. */
final class DecisionMapImage implements MapImage {
    private static final int MAX_PIXELS = 2400;
    private static final int LABEL_HEIGHT = 18;
    private final MapCoordinates plane;
    private final Rectangle area;
    private final DecisionMap map;
    private final BufferedImage field;
    private final List<MapRegions.Spot> spots;

    /** Takes how many pixels the coloured field has for each unscaled one. */
    DecisionMapImage(MapCoordinates plane, int steps, double pixels, BooleanSupplier abandoned) {
        this.plane = plane;
        area = plane.area();
        int width = (int) Math.min(MAX_PIXELS, area.width * pixels);
        int height = (int) Math.min(MAX_PIXELS, area.height * pixels);
        map = DecisionMap.adaptive(plane.slice(), width, height, steps, abandoned);
        field = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        paintField((int) Math.ceil(1.4 * pixels), (int) (9 * pixels));
        spots = new MapRegions(area.width, area.height, this::indexAt)
                .spots(winner -> 16
                        + 7.6 * plane.slice().label(map.winners().get(winner)).length());
    }

    @Override
    public MapCoordinates plane() {
        return plane;
    }

    @Override
    public Winner winnerAt(Point2D pixel) {
        return map.winners().get(indexAt((int) pixel.getX() - area.x, (int) pixel.getY() - area.y));
    }

    @Override
    public void draw(ScaledGraphics ink, List<Point2D> marked) {
        ink.graphics().setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        ink.graphics().drawImage(field, area.x, area.y, area.width, area.height, null);
        AxisScale up = requireNonNull(plane.up());
        plane.drawAxes(ink, up.ticks(up.dial().isDiscrete() ? 40 : 55), up.title());
        List<Rectangle2D> taken = new ArrayList<>();
        for (MapRegions.Spot spot : spots) {
            Winner winner = map.winners().get(spot.winner());
            String name = plane.slice().label(winner);
            if (spot.fit() == MapRegions.Fit.NEITHER) {
                callOut(ink, name, spot, taken);
                continue;
            }
            ink.font(1, !winner.isNothing()).color(winner.isNothing() ? Palette.MUTED.color() : Palette.onFill());
            if (ink.width(name) + 8 > spot.room()) {
                ink.font(-1, !winner.isNothing());
            }
            double length = Math.min(spot.room(), ink.width(name));
            double x = area.x + spot.x();
            double y = area.y + spot.y();
            if (spot.fit() == MapRegions.Fit.UPRIGHT) {
                MapCoordinates.upright(ink, name, x, y, spot.room());
                taken.add(box(x, y, LABEL_HEIGHT, length));
            } else {
                y = clearOf(marked, spot, length);
                ink.textCentred(name, x, y, spot.room());
                taken.add(box(x, y, length, LABEL_HEIGHT));
            }
        }
    }

    /** Returns the nearest height within its region at which a name is clear of the markers and the captions to their right. */
    private double clearOf(List<Point2D> marked, MapRegions.Spot spot, double length) {
        double x = area.x + spot.x();
        double y = area.y + spot.y();
        return IntStream.of(0, -1, 1, -2, 2, -3, 3, -4, 4)
                .mapToDouble(shift -> y + shift * 0.7 * LABEL_HEIGHT)
                .filter(moved -> isWithin(box(x, moved, length, LABEL_HEIGHT), spot.winner())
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

    /** Names a region that is too small to hold its name, on a tag that points into it. */
    private void callOut(ScaledGraphics ink, String name, MapRegions.Spot spot, List<Rectangle2D> taken) {
        double width = Math.min(150, ink.font(-2, true).width(name)) + 12;
        double x = area.x + spot.x();
        double y = area.y + spot.y();
        double aside = width / 2 + 16;
        for (double middle : new double[] {y - 16, y + 16}) {
            for (int side : new int[] {1, -1}) {
                Rectangle2D tag = box(x + side * aside, middle, width, LABEL_HEIGHT);
                if (area.contains(tag) && taken.stream().noneMatch(tag::intersects)) {
                    taken.add(tag);
                    ink.color(Palette.onFill()).strokeLine(1, x, y, side > 0 ? tag.getMinX() : tag.getMaxX(), middle);
                    ink.fillDot(x, y, 1.8);
                    ink.color(Palette.CANVAS).fillBox(tag.getX(), tag.getY(), width, LABEL_HEIGHT, 4);
                    ink.color(Palette.TEXT).textCentred(name, tag.getCenterX(), middle, width - 10);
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

    /** Where nothing wins it is hatched. */
    private void paintField(int border, int hatch) {
        int width = field.getWidth();
        int height = field.getHeight();
        int[] fills = map.winners().stream()
                .mapToInt(winner -> plane.fill(winner).getRGB())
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
            field.getRaster().setDataElements(0, y, width, 1, line);
        }
    }
}
