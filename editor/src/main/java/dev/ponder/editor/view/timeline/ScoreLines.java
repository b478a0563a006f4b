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
import java.util.stream.IntStream;

/** Draws each goal's score over time. Of many goals only those that matter in this stretch have their colour. */
final class ScoreLines {
    private static final int MAX_IN_COLOR = 10;

    private final ScaledGraphics ink;
    private final TimelineImage picture;
    private final TimelineLayout sheet;
    private final int selected;
    private final List<Rectangle2D> labels = new ArrayList<>();
    /** For each task, the position in the sample of its highest score, or -1. */
    private final int[] peaks;

    private final double ceiling;
    private final double step;

    ScoreLines(ScaledGraphics ink, TimelineImage picture) {
        this.ink = ink;
        this.picture = picture;
        sheet = picture.sheet();
        peaks = IntStream.range(0, picture.design().tasks().size())
                .map(this::findPeak)
                .toArray();
        int wanted = picture.order().selected();
        selected = wanted >= 0 && wanted < peaks.length && peaks[wanted] >= 0 ? wanted : -1;
        double highest = Math.min(1e300, goals().mapToDouble(this::peak).max().orElse(0));
        // Up to 1 the scale holds still, so that a dragged curve moves the lines and not the axis.
        double needed = highest > 0 && highest < 0.2 ? highest : Math.max(1, highest);
        step = PlotRange.roundStep(2 * needed / Math.max(2, Math.min(3, (sheet.bottom() - sheet.top()) / 30)) * 0.8);
        ceiling = Math.max(needed, Math.ceil(2 * needed / step - 1e-9) * step / 2);
    }

    void draw() {
        ink.font(-1, false);
        for (int line = 0; line * step <= ceiling * (1 + 1e-9); line++) {
            double y = Math.floor(y(line * step)) + 0.5;
            ink.color(Palette.GRID).strokeLine(1, TimelineLayout.LEFT, y, sheet.right(), y);
            ink.color(Palette.MUTED).textRight(Rounding.brief(line * step), TimelineLayout.LEFT - 10, y, 46);
        }
        ink.graphics()
                .clip(new Rectangle2D.Double(
                        TimelineLayout.LEFT, 0, sheet.right() - TimelineLayout.LEFT, sheet.height()));
        List<Integer> foremost = byImportance();
        List<Integer> colored = foremost.subList(0, Math.min(MAX_IN_COLOR, foremost.size()));
        drawFaintly(foremost.subList(colored.size(), foremost.size()));
        for (int i = colored.size() - 1; i >= 0; i--) {
            drawLine(colored.get(i));
        }
        colored.forEach(this::drawName);
        ink.graphics().setClip(null);
    }

    /** Returns the goals: the selected one, then those that the game chose, then by their highest score. */
    private List<Integer> byImportance() {
        Set<String> chosen = picture.sample().stream()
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

    /** Smoothing hundreds of lines would take many times as long as scoring them. */
    private void drawFaintly(List<Integer> tasks) {
        ink.graphics().setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        ink.color(Palette.LINE);
        tasks.forEach(task -> ink.stroke(path(task, at -> true), 0));
        ink.graphics().setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    }

    private void drawLine(int task) {
        Color color = Palette.ofTask(picture.design(), task);
        IntPredicate eligible = at -> picture.scores().get(at).isEligible(task)
                || picture.scores().get(at - 1).isEligible(task);
        ink.color(color, task == selected ? 0.9 : 0.55).dash(path(task, eligible.negate()));
        ink.color(selected < 0 || task == selected ? color : Palette.faded(color, 0.85))
                .stroke(path(task, eligible), task == selected ? 2.6 : selected < 0 ? 1.7 : 1.4);
        if (picture.sample().size() == 1) {
            ink.fillDot(x(0), y(score(0, task)), 3);
        }
    }

    /** Returns the pieces of a goal's line that lead to the wanted positions of the sample. */
    private Shape path(int task, IntPredicate wanted) {
        Path2D path = new Path2D.Float();
        boolean joined = false;
        for (int at = 1; at < picture.sample().size(); at++) {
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

    /** Names a line at its peak if there is room, so that colour is not all that tells it from the others. */
    private void drawName(int task) {
        double width = Math.min(140, ink.font(-2, task == selected).width(name(task)));
        double peak = y(peak(task));
        double left =
                Math.max(TimelineLayout.LEFT + 4, Math.min(sheet.right() - width - 6, x(peaks[task]) - width / 2));
        Rectangle2D box =
                new Rectangle2D.Double(left - 3, peak - 15 < sheet.bandBottom() ? peak + 3 : peak - 15, width + 6, 13);
        if ((task == selected || peak < sheet.bottom() - 4) && labels.stream().noneMatch(box::intersects)) {
            labels.add(box);
            ink.color(picture.order().canvas(), 0.75)
                    .fillBox(box.getX(), box.getY(), box.getWidth(), box.getHeight(), 3);
            ink.color(Palette.ofTask(picture.design(), task)).text(name(task), left, box.getCenterY(), width + 1);
        }
    }

    private int findPeak(int task) {
        int peak = -1;
        for (int at = 0; at < picture.sample().size(); at++) {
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
        return picture.design().tasks().get(task).name();
    }

    private double peak(int task) {
        return score(peaks[task], task);
    }

    private double score(int at, int task) {
        return picture.scores().get(at).of(task);
    }

    private double x(int at) {
        return sheet.x(picture.sample().get(at).time());
    }

    private double y(double score) {
        return sheet.bottom() - (sheet.bottom() - sheet.top()) * Math.min(1, score / ceiling);
    }
}
