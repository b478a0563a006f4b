package dev.ponder.editor.chart;

import dev.ponder.curve.Curve;
import dev.ponder.editor.edit.PlotRange;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.StandardXYBarPainter;
import org.jfree.chart.renderer.xy.XYAreaRenderer;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.xy.DefaultXYDataset;
import org.jfree.data.xy.XYBarDataset;
import org.jfree.data.xy.XYDataset;
import org.jspecify.annotations.Nullable;

/** The large plot of one curve. It is drawn straight onto its component, so it is never a stretched picture. */
public final class CurveChart {
    private static final PlotRange SCORES = new PlotRange(0, 1, "");
    private static final int SAMPLES = 240;
    private static final double BAR_WIDTH = 0.6;

    private final ThemedAxis across = new ThemedAxis();
    private final ThemedAxis up = new ThemedAxis();
    private final XYPlot plot = new XYPlot(null, across, up, null);
    private final JFreeChart chart = new JFreeChart(null, null, plot, false);
    private final Line line = new Line(new BasicStroke(2.6f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    private final Line ghost = new Line(ScaledGraphics.dashes());
    private final XYAreaRenderer shade = new XYAreaRenderer();
    private final XYBarRenderer bars = new XYBarRenderer();
    private final XYBarRenderer histogram = new XYBarRenderer();
    private @Nullable Shape clip;

    public CurveChart() {
        chart.setBackgroundPaint(null);
        chart.setPadding(new RectangleInsets(22, 4, 2, 20));
        // Smoothing large areas would take most of a repaint. The line covers the shade's edge, and the rest is
        // upright.
        chart.setAntiAlias(false);
        chart.setTextAntiAlias(true);
        chart.getRenderingHints().put(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        plot.setBackgroundPaint(null);
        plot.setOutlineVisible(false);
        plot.setDomainGridlineStroke(new BasicStroke(1));
        plot.setRangeGridlineStroke(new BasicStroke(1));
        for (XYBarRenderer flat : List.of(bars, histogram)) {
            flat.setBarPainter(new StandardXYBarPainter());
            flat.setShadowVisible(false);
        }
        plot.setRenderer(0, line);
        plot.setRenderer(1, ghost);
        plot.setRenderer(2, shade);
        plot.setRenderer(3, bars);
        plot.setRenderer(4, histogram);
    }

    /**
     * Draws a curve, and behind it the one from before a drag, and returns the area within the axes.
     *
     * @param sent the heights of a histogram's bars, which share the axis equally
     */
    public Rectangle2D draw(
            ScaledGraphics ink,
            Rectangle2D bounds,
            PlottedCurve trace,
            @Nullable Curve before,
            double[] sent,
            Color color) {
        Font font = ink.font(-1, false).graphics().getFont();
        String unit = trace.axis().unit();
        boolean asBars = !trace.bars().isEmpty();
        across.show(trace.axis(), trace.subject() + (unit.isEmpty() ? "" : " (" + unit + ")"), trace.bars(), font);
        up.show(SCORES, "score", List.of(), font);
        plot.setDomainGridlinesVisible(!asBars);
        plot.setDomainGridlinePaint(Palette.GRID.color());
        plot.setRangeGridlinePaint(Palette.GRID.color());
        XYDataset curve = asBars ? null : dataset(trace.samples(SAMPLES));
        show(line, curve, color);
        show(shade, curve, Palette.faded(color, 0.11));
        XYDataset old = asBars || before == null
                ? null
                : dataset(trace.withCurve(before).samples(SAMPLES));
        show(ghost, old, Palette.MUTED.color());
        double[] options =
                IntStream.range(0, trace.bars().size()).asDoubleStream().toArray();
        double[] scores = Arrays.stream(options).map(trace.curve()::score).toArray();
        show(bars, new XYBarDataset(dataset(options, scores), BAR_WIDTH), Palette.faded(color, 0.6));
        double[] middles = new double[sent.length];
        Arrays.setAll(middles, i -> trace.axis().at((i + 0.5) / sent.length));
        XYDataset bins =
                new XYBarDataset(dataset(middles, sent), 0.88 * trace.axis().length() / sent.length);
        show(histogram, bins, Palette.faded(Palette.MUTED.color(), 0.22));
        clip = ink.graphics().getClip();
        ChartRenderingInfo info = new ChartRenderingInfo(null);
        chart.draw(ink.graphics(), bounds, info);
        ink.graphics().setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        return info.getPlotInfo().getDataArea();
    }

    private void show(XYItemRenderer renderer, @Nullable XYDataset data, Color color) {
        renderer.setSeriesPaint(0, color);
        plot.setDataset(plot.getIndexOf(renderer), data);
    }

    private static XYDataset dataset(double[]... samples) {
        DefaultXYDataset data = new DefaultXYDataset();
        data.addSeries("score", samples);
        return data;
    }

    /** A line that is smoothed, and whole where the plot would cut off the half that lies beyond 0 or 1. */
    @SuppressWarnings("serial")
    private final class Line extends XYLineAndShapeRenderer {
        Line(Stroke stroke) {
            super(true, false);
            setDrawSeriesLineAsPath(true);
            setSeriesStroke(0, stroke);
        }

        @Override
        protected void drawFirstPassShape(Graphics2D g, int pass, int series, int item, Shape path) {
            Graphics2D smooth = (Graphics2D) g.create();
            smooth.setClip(clip);
            smooth.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            super.drawFirstPassShape(smooth, pass, series, item, path);
            smooth.dispose();
        }
    }
}
