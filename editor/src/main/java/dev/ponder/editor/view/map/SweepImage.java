package dev.ponder.editor.view.map;

import static java.util.stream.Collectors.summarizingDouble;

import dev.ponder.design.Design;
import dev.ponder.editor.analysis.map.Sweep;
import dev.ponder.editor.analysis.map.Winner;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.PlotRange;
import java.awt.Color;
import java.awt.Rectangle;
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

/** Each goal's score as a line, or as bars for a choice, under a band that says who wins. */
final class SweepImage implements MapImage {
    /** Where the band of winners ends, in unscaled pixels from the top. */
    static final int BAND_BOTTOM = 32;

    private static final int MAX_LINES = 12;
    private static final int MAX_BARS = 8;
    private static final int BAND_TOP = 10;
    private static final int BAND_HEIGHT = BAND_BOTTOM - BAND_TOP;
    private static final double BAND_MIDDLE = BAND_TOP + BAND_HEIGHT / 2.0;
    private final MapCoordinates plane;
    private final Sweep sweep;
    private final Rectangle area;
    private final AxisScale across;
    private final Design design;
    private final List<Integer> goals;
    private final long leftOut;
    private final PlotRange scores;

    SweepImage(MapCoordinates plane, Sweep sweep) {
        this.plane = plane;
        this.sweep = sweep;
        area = plane.area();
        across = plane.across();
        design = plane.slice().scorer().design();
        Set<Integer> winning = sweep.intervals().stream()
                .map(stretch -> stretch.winner().task())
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
                .limit(across.dial().isDiscrete() ? MAX_BARS : MAX_LINES)
                .toList();
        leftOut = all.size() - (long) goals.size();
        scores = new PlotRange(
                0, 1.12 * goals.stream().mapToDouble(task -> peaks[task]).max().orElse(0), "");
    }

    @Override
    public MapCoordinates plane() {
        return plane;
    }

    @Override
    public Winner winnerAt(Point2D pixel) {
        return sweep.intervals().stream()
                .filter(stretch -> left(stretch) <= pixel.getX())
                .reduce(sweep.intervals().get(0), (earlier, later) -> later)
                .winner();
    }

    @Override
    public void draw(ScaledGraphics ink, List<Point2D> marked) {
        List<AxisScale.Tick> ticks = AxisScale.ticks(scores, area.getMaxY(), area.getMinY(), 55);
        ticks.forEach(tick ->
                ink.color(Palette.GRID).strokeLine(1, area.getMinX(), tick.pixel(), area.getMaxX(), tick.pixel()));
        plane.drawAxes(ink, ticks, leftOut == 0 ? "score" : "score (the best " + goals.size() + " goals)");
        ink.textRight("wins", area.x - 9, BAND_MIDDLE, 40);
        sweep.intervals().forEach(stretch -> band(ink, stretch));
        if (across.dial().isDiscrete()) {
            sweep.samples().forEach(sample -> bars(ink, sample));
            return;
        }
        changes(ink);
        for (int i = goals.size() - 1; i >= 0; i--) {
            line(ink, goals.get(i));
        }
        List<Rectangle2D> taken = new ArrayList<>();
        marked.forEach(dot -> taken.add(new Rectangle2D.Double(dot.getX() - 12, dot.getY() - 18, 66, 18)));
        goals.forEach(task -> name(ink, task, taken));
    }

    private double optionWidth() {
        return across.length() / sweep.samples().size();
    }

    private double left(Sweep.Interval stretch) {
        return across.pixel(stretch.from()) - (across.dial().isDiscrete() ? optionWidth() / 2 : 0);
    }

    private double y(double score) {
        return area.getMaxY() - Math.min(1, scores.shareOf(score)) * area.height;
    }

    private void band(ScaledGraphics ink, Sweep.Interval stretch) {
        double left = left(stretch);
        double width = across.dial().isDiscrete() ? optionWidth() : across.pixel(stretch.to()) - left;
        Color fill = plane.fill(stretch.winner());
        String name = plane.slice().label(stretch.winner());
        ink.color(fill, 0.13).fill(new Rectangle2D.Double(left, area.y, width, area.height));
        ink.color(fill).fillBox(left + 0.75, BAND_TOP, Math.max(1, width - 1.5), BAND_HEIGHT, 3);
        if (width > 26) {
            boolean nothing = stretch.winner().isNothing();
            ink.font(-1, !nothing).color(nothing ? Palette.MUTED.color() : Palette.onFill());
            ink.textCentred(name, left + width / 2, BAND_MIDDLE, width - 6);
        }
    }

    /** A value that would run into the one before moves right, and then to a lower line. */
    private void changes(ScaledGraphics ink) {
        PlotRange axis = across.dial().range();
        double[] free = new double[3];
        ink.font(-1, false);
        for (Sweep.Interval stretch :
                sweep.intervals().subList(1, sweep.intervals().size())) {
            double x = left(stretch);
            String value = axis.show(PlotRange.snap(stretch.from(), axis.step() / 1000));
            double width = ink.width(value);
            ink.color(Palette.MUTED).dash(ScaledGraphics.line(x, area.y - 2, x, area.getMaxY()));
            for (int level = 0; level < free.length; level++) {
                if (free[level] <= x) {
                    double start = level == 0 ? Math.max(free[0], x - width / 2) : x + 4;
                    double left = Math.min(start, plane.width() - width - 2);
                    ink.color(Palette.TEXT).text(value, left, area.y - 11 + 16 * level, width + 1);
                    free[level] = start + width + 8;
                    break;
                }
            }
        }
    }

    /** It is dashed where the goal is out. */
    private void line(ScaledGraphics ink, int task) {
        Path2D whole = new Path2D.Double();
        Path2D eligible = new Path2D.Double();
        boolean wasEligible = false;
        for (Sweep.Sample sample : sweep.samples()) {
            double x = across.pixel(sample.position());
            double y = y(sample.scores().of(task));
            extend(whole, whole.getCurrentPoint() != null, x, y);
            extend(eligible, wasEligible && sample.scores().isEligible(task), x, y);
            wasEligible = sample.scores().isEligible(task);
        }
        ink.color(Palette.ofTask(design, task)).dash(whole);
        ink.stroke(eligible, 2.2);
    }

    private static void extend(Path2D path, boolean drawn, double x, double y) {
        if (drawn) {
            path.lineTo(x, y);
        } else {
            path.moveTo(x, y);
        }
    }

    /** Writes a goal's name over its line, where that is farthest from the others. */
    private void name(ScaledGraphics ink, int task, List<Rectangle2D> taken) {
        String name = design.tasks().get(task).name();
        double width = Math.min(140, ink.font(-1, true).width(name));
        List<Sweep.Sample> samples = sweep.samples();
        int span = Math.min(samples.size() - 1, (int) Math.ceil((width + 8) / area.width * samples.size()));
        Rectangle2D best = null;
        double most = Double.NEGATIVE_INFINITY;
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
                    new Rectangle2D.Double(across.pixel(under.get(0).position()) + 4, top - 18, width + 6, 15);
            double merit = 3 * Math.min(16, clear) - drop - 0.1 * top;
            if (merit > most && taken.stream().noneMatch(box::intersects)) {
                most = merit;
                best = box;
            }
        }
        if (best != null) {
            taken.add(best);
            ink.color(Palette.CANVAS, 0.6).fillBox(best.getX() - 2, best.getY() + 1, width + 4, 13, 3);
            ink.color(Palette.ofTask(design, task)).text(name, best.getX(), best.getCenterY(), width + 1);
        }
    }

    /** A goal that is out has a hollow bar. */
    private void bars(ScaledGraphics ink, Sweep.Sample sample) {
        double width = Math.min(46, optionWidth() * 0.84 / Math.max(1, goals.size()));
        double left = across.pixel(sample.position()) - width * goals.size() / 2;
        for (int task : goals) {
            double top = Math.min(area.getMaxY() - 1.5, y(sample.scores().of(task)));
            Rectangle2D bar = new Rectangle2D.Double(left + 1.5, top, Math.max(1, width - 3), area.getMaxY() - top);
            String name = design.tasks().get(task).name();
            if (sample.scores().isEligible(task)) {
                ink.color(plane.fill(new Winner(task, name, null))).fill(bar);
            }
            ink.color(Palette.ofTask(design, task)).stroke(bar, 1);
            if (width >= 13) {
                double length =
                        Math.min(area.height / 2.0 - 12, ink.font(-1, false).width(name));
                boolean inside = bar.getHeight() > length + 20;
                double middle = top + (inside ? 1 : -1) * (length / 2 + 8);
                ink.color(inside ? Palette.onFill() : Palette.SOFT.color());
                MapCoordinates.upright(ink, name, bar.getCenterX(), middle, length + 1);
            }
            left += width;
        }
    }
}
