package dev.ponder.editor.view.map;

import static java.util.stream.Collectors.summarizingDouble;

import dev.ponder.design.Design;
import dev.ponder.editor.analysis.map.Sweep;
import dev.ponder.editor.analysis.map.Winner;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.PlotRange;
import java.awt.Color;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws the one-axis sweep: each goal's score as a line, or as bars for a choice, under a band of winners. */
final class SweepImage extends MapImage {
    /** Where the band of winners ends, in unscaled pixels from the top. */
    static final int BAND_BOTTOM = 32;

    private static final int MAX_LINES = 12;
    private static final int MAX_BARS = 8;
    private static final int BAND_TOP = 10;
    private static final int BAND_HEIGHT = BAND_BOTTOM - BAND_TOP;
    private static final double BAND_MIDDLE = BAND_TOP + BAND_HEIGHT / 2.0;
    private final Sweep sweep;
    private final AxisScale xScale;
    private final Design design;
    private final List<Integer> goals;
    private final boolean truncated;
    private final PlotRange scores;

    SweepImage(MapCoordinates coords, Sweep sweep) {
        super(coords);
        this.sweep = sweep;
        xScale = coords.xScale();
        design = coords.slice().scorer().design();
        Set<Integer> winning = sweep.intervals().stream()
                .map(interval -> interval.winner().task())
                .collect(Collectors.toSet());
        double[] peaks = IntStream.range(0, design.tasks().size())
                .mapToDouble(task -> sweep.samples().stream()
                        .mapToDouble(sample -> sample.scores().of(task))
                        .max()
                        .orElseThrow())
                .toArray();
        List<Integer> all = IntStream.range(0, peaks.length)
                .filter(task -> !Double.isNaN(peaks[task]))
                .boxed()
                .sorted(Comparator.comparing((Integer task) -> !winning.contains(task))
                        .thenComparingDouble(task -> -peaks[task]))
                .toList();
        goals = all.stream()
                .limit(xScale.axis().isDiscrete() ? MAX_BARS : MAX_LINES)
                .toList();
        truncated = goals.size() < all.size();
        scores = new PlotRange(
                0, 1.12 * goals.stream().mapToDouble(task -> peaks[task]).max().orElse(0), "");
    }

    @Override
    Winner winnerAt(Point2D pixel) {
        return sweep.intervals().stream()
                .filter(interval -> left(interval) <= pixel.getX())
                .reduce(sweep.intervals().get(0), (earlier, later) -> later)
                .winner();
    }

    @Override
    void draw(ScaledGraphics g, List<Point2D> marked) {
        List<AxisScale.Tick> ticks = AxisScale.ticks(scores, area.getMaxY(), area.getMinY(), 55);
        ticks.forEach(tick ->
                g.color(Palette.GRID).strokeLine(1, area.getMinX(), tick.pixel(), area.getMaxX(), tick.pixel()));
        coords.drawAxes(g, ticks, truncated ? "score (the best " + goals.size() + " goals)" : "score");
        g.textRight("wins", area.x - 9, BAND_MIDDLE, 40);
        sweep.intervals().forEach(interval -> drawBand(g, interval));
        if (xScale.axis().isDiscrete()) {
            sweep.samples().forEach(sample -> drawBars(g, sample));
            return;
        }
        drawWinnerChanges(g);
        for (int i = goals.size() - 1; i >= 0; i--) {
            drawLine(g, goals.get(i));
        }
        List<Rectangle2D> taken = new ArrayList<>();
        marked.forEach(dot -> taken.add(new Rectangle2D.Double(dot.getX() - 12, dot.getY() - 18, 66, 18)));
        goals.forEach(task -> drawName(g, task, taken));
    }

    private double optionWidth() {
        return xScale.length() / sweep.samples().size();
    }

    private double left(Sweep.Interval interval) {
        return xScale.pixel(interval.from()) - (xScale.axis().isDiscrete() ? optionWidth() / 2 : 0);
    }

    private double y(double score) {
        return area.getMaxY() - Math.min(1, scores.shareOf(score)) * area.height;
    }

    private void drawBand(ScaledGraphics g, Sweep.Interval interval) {
        double left = left(interval);
        double width = xScale.axis().isDiscrete() ? optionWidth() : xScale.pixel(interval.to()) - left;
        Color fill = coords.fill(interval.winner());
        String name = coords.slice().label(interval.winner());
        g.color(fill, 0.13).fill(new Rectangle2D.Double(left, area.y, width, area.height));
        g.color(fill).fillBox(left + 0.75, BAND_TOP, Math.max(1, width - 1.5), BAND_HEIGHT, 3);
        if (width > 26) {
            boolean nothing = interval.winner().isNothing();
            g.font(-1, !nothing).color(nothing ? Palette.MUTED.color() : Palette.onFill());
            g.textCentred(name, left + width / 2, BAND_MIDDLE, width - 6);
        }
    }

    /** Marks where the winner changes. A label that would overlap the last one moves right, or down a line. */
    private void drawWinnerChanges(ScaledGraphics g) {
        PlotRange range = xScale.axis().range();
        double[] free = new double[3];
        g.font(-1, false);
        for (Sweep.Interval interval :
                sweep.intervals().subList(1, sweep.intervals().size())) {
            double x = left(interval);
            String value = range.show(PlotRange.snap(interval.from(), range.step() / 1000));
            double width = g.width(value);
            g.color(Palette.MUTED).dash(ScaledGraphics.line(x, area.y - 2, x, area.getMaxY()));
            for (int level = 0; level < free.length; level++) {
                if (free[level] <= x) {
                    double start = level == 0 ? Math.max(free[0], x - width / 2) : x + 4;
                    double left = Math.min(start, coords.width() - width - 2);
                    g.color(Palette.TEXT).text(value, left, area.y - 11 + 16 * level, width + 1);
                    free[level] = start + width + 8;
                    break;
                }
            }
        }
    }

    /** Draws a goal's score, dashed where the goal is not eligible. */
    private void drawLine(ScaledGraphics g, int task) {
        Path2D whole = new Path2D.Double();
        Path2D eligible = new Path2D.Double();
        boolean wasEligible = false;
        for (Sweep.Sample sample : sweep.samples()) {
            double x = xScale.pixel(sample.position());
            double y = y(sample.scores().of(task));
            extend(whole, whole.getCurrentPoint() != null, x, y);
            extend(eligible, wasEligible && sample.scores().isEligible(task), x, y);
            wasEligible = sample.scores().isEligible(task);
        }
        g.color(Palette.ofTask(design, task)).dash(whole);
        g.stroke(eligible, 2.2);
    }

    private static void extend(Path2D path, boolean drawn, double x, double y) {
        if (drawn) {
            path.lineTo(x, y);
        } else {
            path.moveTo(x, y);
        }
    }

    /** Labels a goal's line where it is farthest from the other lines. */
    private void drawName(ScaledGraphics g, int task, List<Rectangle2D> taken) {
        String name = design.tasks().get(task).name();
        double width = Math.min(140, g.font(-1, true).width(name));
        List<Sweep.Sample> samples = sweep.samples();
        int span = Math.min(samples.size() - 1, (int) Math.ceil((width + 8) / area.width * samples.size()));
        Rectangle2D best = null;
        double bestQuality = Double.NEGATIVE_INFINITY;
        for (int first = 0; first + span < samples.size(); first += Math.max(1, samples.size() / 24)) {
            List<Sweep.Sample> under =
                    List.of(samples.get(first), samples.get(first + span / 2), samples.get(first + span));
            DoubleSummaryStatistics heights =
                    under.stream().collect(summarizingDouble(it -> y(it.scores().of(task))));
            double top = heights.getMin();
            double drop = heights.getMax() - top;
            double clear = under.stream()
                    .flatMapToDouble(sample -> goals.stream()
                            .filter(other -> other != task)
                            .mapToDouble(other -> Math.abs(y(sample.scores().of(other)) - (top - 10))))
                    .min()
                    .orElse(0);
            Rectangle2D box =
                    new Rectangle2D.Double(xScale.pixel(under.get(0).position()) + 4, top - 18, width + 6, 15);
            double quality = 3 * Math.min(16, clear) - drop - 0.1 * top;
            if (quality > bestQuality && taken.stream().noneMatch(box::intersects)) {
                bestQuality = quality;
                best = box;
            }
        }
        if (best != null) {
            taken.add(best);
            g.color(Palette.CANVAS, 0.6).fillBox(best.getX() - 2, best.getY() + 1, width + 4, 13, 3);
            g.color(Palette.ofTask(design, task)).text(name, best.getX(), best.getCenterY(), width + 1);
        }
    }

    /** A goal that is not eligible has a hollow bar. */
    private void drawBars(ScaledGraphics g, Sweep.Sample sample) {
        double width = Math.min(46, optionWidth() * 0.84 / Math.max(1, goals.size()));
        double left = xScale.pixel(sample.position()) - width * goals.size() / 2;
        for (int task : goals) {
            double top = Math.min(area.getMaxY() - 1.5, y(sample.scores().of(task)));
            Rectangle2D bar = new Rectangle2D.Double(left + 1.5, top, Math.max(1, width - 3), area.getMaxY() - top);
            String name = design.tasks().get(task).name();
            if (sample.scores().isEligible(task)) {
                g.color(coords.fill(new Winner(task, name, null))).fill(bar);
            }
            g.color(Palette.ofTask(design, task)).stroke(bar, 1);
            if (width >= 13) {
                double length =
                        Math.min(area.height / 2.0 - 12, g.font(-1, false).width(name));
                boolean inside = bar.getHeight() > length + 20;
                double middle = top + (inside ? 1 : -1) * (length / 2 + 8);
                g.color(inside ? Palette.onFill() : Palette.SOFT.color());
                MapCoordinates.drawVertical(g, name, bar.getCenterX(), middle, length + 1);
            }
            left += width;
        }
    }
}
