package dev.ponder.editor.view.timeline;

import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.text.Names;
import dev.ponder.text.Rounding;
import java.awt.Color;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Draws each goal's score over time. If there are many goals, only the most relevant are coloured. */
final class ScoreLines {
    private static final int MAX_IN_COLOR = 10;

    private final ScaledGraphics g;
    private final TimelineImage image;
    private final TimelineLayout layout;
    private final int selected;
    private final List<Rectangle2D> labels = new ArrayList<>();
    /** For each task, the index of the sample with its highest score, or -1. */
    private final int[] peaks;

    private final ScoreScale scale;
    private final double step;
    private final double bottom;

    /** Takes the y of a score of 0. */
    ScoreLines(ScaledGraphics g, TimelineImage image, double bottom) {
        this.bottom = bottom;
        this.g = g;
        this.image = image;
        layout = image.layout();
        peaks = IntStream.range(0, image.design().tasks().size())
                .map(this::findPeak)
                .toArray();
        int wanted = image.request().selected();
        selected = wanted >= 0 && wanted < peaks.length && peaks[wanted] >= 0 ? wanted : -1;
        double highest = Math.min(1e300, goals().mapToDouble(this::peak).max().orElse(0));
        // The scale stays at 1 unless the scores are far from it,
        // so that a dragged curve moves the lines and not the axis.
        double needed = highest > 0 && highest < 0.2 ? highest : Math.max(1, highest);
        step = PlotRange.roundStep(2 * needed / Math.max(2, Math.min(3, (bottom - layout.top()) / 30)) * 0.8);
        int[] goals = goals().toArray();
        scale = ScoreScale.of(
                image.scores().stream()
                        .map(scores ->
                                IntStream.of(goals).mapToDouble(scores::of).toArray()),
                highest,
                Math.max(needed, Math.ceil(2 * needed / step - 1e-9) * step / 2));
    }

    void draw() {
        g.font(-1, false);
        DoubleStream ticks = Double.isFinite(scale.knee())
                ? DoubleStream.of(0, scale.knee(), scale.ceiling())
                : IntStream.iterate(0, line -> line * step <= scale.ceiling() * (1 + 1e-9), line -> line + 1)
                        .mapToDouble(line -> line * step);
        for (double score : ticks.toArray()) {
            double y = Math.floor(y(score)) + 0.5;
            g.color(Palette.GRID).strokeLine(1, TimelineLayout.LEFT, y, layout.right(), y);
            g.color(Palette.MUTED).textRight(Rounding.brief(score), TimelineLayout.LEFT - 10, y, 46);
        }
        g.graphics()
                .clip(new Rectangle2D.Double(
                        TimelineLayout.LEFT, 0, layout.right() - TimelineLayout.LEFT, layout.height()));
        List<Integer> ranked = byImportance();
        List<Integer> colored = ranked.subList(0, Math.min(MAX_IN_COLOR, ranked.size()));
        drawFaintly(ranked.subList(colored.size(), ranked.size()));
        for (int i = colored.size() - 1; i >= 0; i--) {
            drawLine(colored.get(i));
        }
        colored.forEach(this::drawName);
        g.graphics().setClip(null);
    }

    /** Returns the goals: the selected one, then those that the game chose, then by their highest score. */
    private List<Integer> byImportance() {
        Set<String> chosen = image.sample().stream()
                .map(StoredFrame::chosen)
                .filter(Objects::nonNull)
                .distinct()
                .map(Names::key)
                .collect(Collectors.toSet());
        Set<Integer> taken = goals().boxed()
                .filter(task -> chosen.contains(Names.key(name(task))))
                .collect(Collectors.toSet());
        return goals().boxed()
                .sorted(Comparator.comparing((Integer task) -> task != selected)
                        .thenComparing(task -> !taken.contains(task))
                        .thenComparingDouble(task -> -peak(task)))
                .toList();
    }

    /** Antialiasing hundreds of lines would take many times as long as scoring them. */
    private void drawFaintly(List<Integer> tasks) {
        g.graphics().setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        g.color(Palette.LINE);
        tasks.forEach(task -> g.stroke(path(task, at -> true), 0));
        g.graphics().setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    }

    private void drawLine(int task) {
        Color color = Palette.ofTask(image.design(), task);
        IntPredicate eligible = at -> image.scores().get(at).isEligible(task)
                || image.scores().get(at - 1).isEligible(task);
        g.color(color, task == selected ? 0.9 : 0.55).dash(path(task, eligible.negate()));
        g.color(selected < 0 || task == selected ? color : Palette.faded(color, 0.85))
                .stroke(path(task, eligible), task == selected ? 2.6 : selected < 0 ? 1.7 : 1.4);
        if (image.sample().size() == 1) {
            g.fillDot(x(0), y(score(0, task)), 3);
        }
    }

    /** Returns the segments of a goal's line that end at the wanted samples. */
    private Shape path(int task, IntPredicate wanted) {
        Path2D path = new Path2D.Float();
        boolean joined = false;
        for (int at = 1; at < image.sample().size(); at++) {
            boolean drawn = !Double.isNaN(score(at - 1, task)) && !Double.isNaN(score(at, task)) && wanted.test(at);
            if (drawn && !joined) {
                path.moveTo(x(at - 1), y(score(at - 1, task)));
            }
            if (drawn) {
                path.lineTo(x(at), y(score(at, task)));
            }
            joined = drawn;
        }
        return path;
    }

    /** Labels a line at its peak if there is room, so that colour is not its only mark. */
    private void drawName(int task) {
        double width = Math.min(140, g.font(-2, task == selected).width(name(task)));
        double peak = y(peak(task));
        double left =
                Math.max(TimelineLayout.LEFT + 4, Math.min(layout.right() - width - 6, x(peaks[task]) - width / 2));
        Rectangle2D box =
                new Rectangle2D.Double(left - 3, peak - 15 < layout.bandBottom() ? peak + 3 : peak - 15, width + 6, 13);
        if ((task == selected || peak < bottom - 4) && labels.stream().noneMatch(box::intersects)) {
            labels.add(box);
            g.color(image.request().canvas(), 0.75).fillBox(box.getX(), box.getY(), box.getWidth(), box.getHeight(), 3);
            g.color(Palette.ofTask(image.design(), task)).text(name(task), left, box.getCenterY(), width + 1);
        }
    }

    private int findPeak(int task) {
        int peak = -1;
        for (int at = 0; at < image.sample().size(); at++) {
            if (score(at, task) > (peak < 0 ? -1 : score(peak, task))) {
                peak = at;
            }
        }
        return peak;
    }

    private IntStream goals() {
        return IntStream.range(0, peaks.length).filter(task -> peaks[task] >= 0);
    }

    private String name(int task) {
        return image.design().tasks().get(task).name();
    }

    private double peak(int task) {
        return score(peaks[task], task);
    }

    private double score(int at, int task) {
        return image.scores().get(at).of(task);
    }

    private double x(int at) {
        return layout.x(image.sample().get(at).time());
    }

    private double y(double score) {
        return bottom - (bottom - layout.top()) * scale.share(score);
    }
}
