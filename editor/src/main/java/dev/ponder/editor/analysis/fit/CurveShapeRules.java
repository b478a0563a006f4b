package dev.ponder.editor.analysis.fit;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Parameter;
import dev.ponder.curve.Parametric;
import dev.ponder.curve.Points;
import dev.ponder.curve.Shape;
import dev.ponder.curve.Table;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.program.CompiledCurve;
import dev.ponder.score.ResponseCurves;
import java.util.List;
import java.util.stream.IntStream;

/** What a fit must preserve in a response curve: where it rises and falls, and the order of a table's scores. */
final class CurveShapeRules {
    private static final int SAMPLES = 24;
    private static final double NOISE = 1e-12;
    private static final double MIN_HEIGHT_KEPT = 0.1;

    /** A curve's rises and falls over its range, as in "+-" for a peak, and its highest score minus its lowest. */
    private record Outline(String turns, double height) {}

    private final Curve original;
    private final PlotRange range;
    private final Outline outline;

    CurveShapeRules(Curve original, PlotRange range) {
        this.original = original;
        this.range = range;
        outline = outline(original);
    }

    boolean isKeptBy(Curve curve) {
        if (!curve.mistakes().isEmpty()
                || Math.signum(curve.high() - curve.low()) != Math.signum(original.high() - original.low())
                || direction(curve.shape()) != direction(original.shape())) {
            return false;
        }
        if (original.shape() instanceof Table table) {
            return keepsOrder(table.entries(), ((Table) curve.shape()).entries());
        }
        if (original.shape() instanceof Points points) {
            return keepsSlopes(points.points(), ((Points) curve.shape()).points());
        }
        Outline now = outline(curve);
        return outline.turns().isEmpty()
                || (now.turns().equals(outline.turns()) && now.height() >= MIN_HEIGHT_KEPT * outline.height());
    }

    /** Returns which way a ramp runs, or 0 for a shape that has no two ends. */
    private static double direction(Shape shape) {
        return shape instanceof Parametric ramp
                        && ramp.values().size() > 1
                        && ramp.parameters().get(1).role() == Parameter.Role.END
                ? Math.signum(ramp.value(1) - ramp.value(0))
                : 0;
    }

    private static boolean keepsOrder(List<Table.Entry> before, List<Table.Entry> after) {
        for (int i = 0; i < before.size(); i++) {
            if (before.get(i).score() == after.get(i).score()) {
                continue;
            }
            for (int j = 0; j < before.size(); j++) {
                double was = Math.signum(before.get(i).score() - before.get(j).score());
                double now = Math.signum(after.get(i).score() - after.get(j).score());
                if (was != 0 && was != now) {
                    return false;
                }
            }
        }
        return true;
    }

    /** A flat segment may tilt only in the direction of the segment before it, so that no new peak appears. */
    private static boolean keepsSlopes(List<Points.Point> before, List<Points.Point> after) {
        double leading = IntStream.range(1, before.size())
                .mapToDouble(i -> slope(before, i))
                .filter(slope -> slope != 0)
                .findFirst()
                .orElse(0);
        for (int i = 1; i < before.size(); i++) {
            double was = slope(before, i);
            leading = was == 0 ? leading : was;
            if (slope(after, i) != was && slope(after, i) != leading) {
                return false;
            }
        }
        return true;
    }

    private static double slope(List<Points.Point> points, int end) {
        return Math.signum(points.get(end).y() - points.get(end - 1).y());
    }

    private Outline outline(Curve curve) {
        StringBuilder turns = new StringBuilder();
        CompiledCurve compiled = curve.compiled();
        double last = ResponseCurves.score(compiled, range.min());
        double lowest = last;
        double highest = last;
        for (int i = 1; i <= SAMPLES; i++) {
            double score = ResponseCurves.score(compiled, range.at((double) i / SAMPLES));
            char turn = score > last ? '+' : '-';
            if (Math.abs(score - last) > NOISE && (turns.isEmpty() || turns.charAt(turns.length() - 1) != turn)) {
                turns.append(turn);
            }
            last = score;
            lowest = Math.min(lowest, score);
            highest = Math.max(highest, score);
        }
        return new Outline(turns.toString(), highest - lowest);
    }
}
