package dev.ponder.editor.chart;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Table;
import dev.ponder.editor.edit.CurveHandle;
import dev.ponder.editor.edit.CurveHandles;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.program.CompiledCurve;
import dev.ponder.program.Tolerance;
import dev.ponder.score.ResponseCurves;
import dev.ponder.situation.Withers;
import java.awt.Color;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A response curve with its x range and label, ready to be drawn.
 *
 * @param marker the input's value in the current situation; NaN if it is unknown
 */
@Withers
public record PlottedCurve(Curve curve, PlotRange axis, String subject, double marker)
        implements PlottedCurveBuilder.With {
    /** Returns the option names if the curve is a table, which is drawn as bars; otherwise an empty list. */
    public List<String> bars() {
        return curve.shape() instanceof Table table
                ? table.entries().stream().map(Table.Entry::option).toList()
                : List.of();
    }

    /** Returns the x values and their scores. The handles are sampled too, so that steps and narrow peaks are exact. */
    public double[][] samples(int count) {
        if (!curve.mistakes().isEmpty()) {
            return new double[2][0];
        }
        DoubleStream corners = CurveHandles.of(curve, axis).stream()
                .mapToDouble(CurveHandle::x)
                .flatMap(x -> DoubleStream.of(x - 2 * Tolerance.of(x), x));
        double[] xs = DoubleStream.concat(
                        IntStream.rangeClosed(0, count).mapToDouble(i -> axis.at((double) i / count)),
                        corners.filter(x -> x > axis.min() && x < axis.max()))
                .sorted()
                .toArray();
        CompiledCurve compiled = curve.compiled();
        return new double[][] {
            xs, Arrays.stream(xs).map(x -> ResponseCurves.score(compiled, x)).toArray()
        };
    }

    public boolean isMarked() {
        return !Double.isNaN(marker) && curve.mistakes().isEmpty();
    }

    /** Returns the marker's position along the x axis, clamped to 0..1. */
    public double markerShare() {
        return ResponseCurves.clamp(axis.shareOf(marker));
    }

    /** Draws a thumbnail with no axes. */
    public void drawThumbnail(ScaledGraphics g, Rectangle2D area, Color color, double thickness) {
        double slot = area.getWidth() / bars().size();
        for (int i = 0; i < bars().size(); i++) {
            double height = Math.max(1.5, area.getHeight() * curve.score(i));
            g.color(color, 0.65)
                    .fillBox(area.getX() + slot * (i + 0.18), area.getMaxY() - height, slot * 0.64, height, 2);
        }
        if (bars().isEmpty()) {
            g.color(color).stroke(path(area), thickness);
        }
        if (isMarked()) {
            double y = area.getMaxY() - area.getHeight() * curve.score(marker);
            g.color(Palette.TEXT).fillDot(area.getX() + area.getWidth() * markerShare(), y, 3.5);
        }
    }

    /** Returns the line of a thumbnail. It is empty if the curve has mistakes. */
    public Path2D path(Rectangle2D area) {
        double[][] samples = samples(64);
        Path2D path = new Path2D.Double();
        for (int i = 0; i < samples[0].length; i++) {
            double x = area.getX() + area.getWidth() * axis.shareOf(samples[0][i]);
            double y = area.getMaxY() - area.getHeight() * samples[1][i];
            if (i == 0) {
                path.moveTo(x, y);
            } else {
                path.lineTo(x, y);
            }
        }
        return path;
    }
}
