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

/** Draws the large plot of one response curve with JFreeChart: axes, line or bars, and a histogram behind them. */
public final class CurveChart {
    private static final PlotRange SCORES = new PlotRange(0, 1, "");
    private static final int SAMPLES = 240;
    private static final double BAR_WIDTH = 0.6;

    private final ThemedAxis xAxis = new ThemedAxis();
    private final ThemedAxis yAxis = new ThemedAxis();
    private final XYPlot plot = new XYPlot(null, xAxis, yAxis, null);
    private final JFreeChart chart = new JFreeChart(null, null, plot, false);
    private final Line line = new Line(new BasicStroke(2.6f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    private final Line oldLine = new Line(ScaledGraphics.dashes());
    private final Line greyLine = new Line(new BasicStroke(2f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    private final XYAreaRenderer shade = new XYAreaRenderer();
    private final XYBarRenderer bars = new XYBarRenderer();
    private final XYBarRenderer histogram = new XYBarRenderer();
    private @Nullable Shape clip;

    public CurveChart() {
        chart.setBackgroundPaint(null);
        chart.setPadding(new RectangleInsets(22, 4, 2, 20));
        // Antialiasing large areas would take most of a repaint. The line hides the shaded area's edge, and all other
        // edges are horizontal or vertical.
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
        plot.setRenderer(1, oldLine);
        plot.setRenderer(2, greyLine);
        plot.setRenderer(3, shade);
        plot.setRenderer(4, bars);
        plot.setRenderer(5, histogram);
    }

    /**
     * Draws a curve, and returns the area inside the axes.
     *
     * @param before the curve before the current drag, which is drawn dashed
     * @param grey a curve to compare it with, such as the one that it overrides
     * @param bins the heights of the histogram's bars, which share the x axis equally
     */
    public Rectangle2D draw(
            ScaledGraphics g,
            Rectangle2D bounds,
            PlottedCurve plotted,
            @Nullable Curve before,
            @Nullable Curve grey,
            double[] bins,
            Color color) {
        Font font = g.font(-1, false).graphics().getFont();
        String unit = plotted.axis().unit();
        boolean asBars = !plotted.bars().isEmpty();
        xAxis.show(plotted.axis(), plotted.subject() + (unit.isEmpty() ? "" : " (" + unit + ")"), plotted.bars(), font);
        yAxis.show(SCORES, "score", List.of(), font);
        plot.setDomainGridlinesVisible(!asBars);
        plot.setDomainGridlinePaint(Palette.GRID.color());
        plot.setRangeGridlinePaint(Palette.GRID.color());
        XYDataset curve = asBars ? null : dataset(plotted.samples(SAMPLES));
        show(line, curve, color);
        show(shade, curve, Palette.faded(color, 0.11));
        show(oldLine, secondCurve(plotted, before), Palette.MUTED.color());
        show(greyLine, secondCurve(plotted, grey), Palette.faded(Palette.MUTED.color(), 0.7));
        double[] options =
                IntStream.range(0, plotted.bars().size()).asDoubleStream().toArray();
        double[] scores = Arrays.stream(options).map(plotted.curve()::score).toArray();
        show(bars, new XYBarDataset(dataset(options, scores), BAR_WIDTH), Palette.faded(color, 0.6));
        double[] middles = new double[bins.length];
        Arrays.setAll(middles, i -> plotted.axis().at((i + 0.5) / bins.length));
        XYDataset histogramData =
                new XYBarDataset(dataset(middles, bins), 0.88 * plotted.axis().length() / bins.length);
        show(histogram, histogramData, Palette.faded(Palette.MUTED.color(), 0.22));
        clip = g.graphics().getClip();
        ChartRenderingInfo info = new ChartRenderingInfo(null);
        chart.draw(g.graphics(), bounds, info);
        g.graphics().setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        return info.getPlotInfo().getDataArea();
    }

    private void show(XYItemRenderer renderer, @Nullable XYDataset data, Color color) {
        renderer.setSeriesPaint(0, color);
        plot.setDataset(plot.getIndexOf(renderer), data);
    }

    private static @Nullable XYDataset secondCurve(PlottedCurve plotted, @Nullable Curve curve) {
        return curve == null || !plotted.bars().isEmpty()
                ? null
                : dataset(plotted.withCurve(curve).samples(SAMPLES));
    }

    private static XYDataset dataset(double[]... samples) {
        DefaultXYDataset data = new DefaultXYDataset();
        data.addSeries("score", samples);
        return data;
    }

    /** Draws an antialiased line, without the plot's clip, which would halve it where the score is 0 or 1. */
    @SuppressWarnings("serial")
    private final class Line extends XYLineAndShapeRenderer {
        Line(Stroke stroke) {
            super(true, false);
            setDrawSeriesLineAsPath(true);
            setSeriesStroke(0, stroke);
        }

        @Override
        protected void drawFirstPassShape(Graphics2D graphics, int pass, int series, int item, Shape path) {
            Graphics2D smooth = (Graphics2D) graphics.create();
            smooth.setClip(clip);
            smooth.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            super.drawFirstPassShape(smooth, pass, series, item, path);
            smooth.dispose();
        }
    }
}
