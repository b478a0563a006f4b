package dev.ponder.editor.chart;

import dev.ponder.curve.Curve;
import dev.ponder.editor.edit.Axis;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RectangularShape;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.CrosshairState;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.StandardXYBarPainter;
import org.jfree.chart.renderer.xy.XYAreaRenderer;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYItemRendererState;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.xy.DefaultXYDataset;
import org.jfree.data.xy.XYBarDataset;
import org.jfree.data.xy.XYDataset;
import org.jspecify.annotations.Nullable;

/** The large plot of one curve. It is drawn straight onto its component, so it is never a stretched picture. */
public final class CurveChart {
    private static final Axis SCORES = new Axis(0, 1, "");
    private static final int SAMPLES = 240;
    private static final double BAR_WIDTH = 0.6;

    private final RoundAxis across = new RoundAxis();
    private final RoundAxis up = new RoundAxis();
    private final XYPlot plot = new XYPlot(null, across, up, null);
    private final JFreeChart chart = new JFreeChart(null, null, plot, false);
    private final XYLineAndShapeRenderer line = new XYLineAndShapeRenderer(true, false);
    private final XYLineAndShapeRenderer ghost = new XYLineAndShapeRenderer(true, false);
    private final XYAreaRenderer shade = new Shade();
    private final XYBarRenderer bars = new XYBarRenderer();
    private final XYBarRenderer histogram = new XYBarRenderer();

    public CurveChart() {
        chart.setBackgroundPaint(null);
        chart.setPadding(new RectangleInsets(22, 4, 2, 20));
        chart.setTextAntiAlias(true);
        chart.getRenderingHints().put(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        plot.setBackgroundPaint(null);
        plot.setOutlineVisible(false);
        plot.setDomainGridlineStroke(new BasicStroke(1));
        plot.setRangeGridlineStroke(new BasicStroke(1));
        line.setDrawSeriesLineAsPath(true);
        line.setSeriesStroke(0, new BasicStroke(2.6f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        ghost.setDrawSeriesLineAsPath(true);
        ghost.setSeriesStroke(0, Ink.dashes());
        for (XYBarRenderer flat : List.of(bars, histogram)) {
            flat.setBarPainter(new SharpBars());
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
            Ink ink, Rectangle2D bounds, Trace trace, @Nullable Curve before, double[] sent, Color color) {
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
        show(
                ghost,
                asBars || before == null
                        ? null
                        : dataset(trace.withCurve(before).samples(SAMPLES)),
                Palette.MUTED.color());
        double[] options =
                IntStream.range(0, trace.bars().size()).asDoubleStream().toArray();
        show(
                bars,
                new XYBarDataset(
                        dataset(new double[][] {
                            options,
                            Arrays.stream(options).map(trace.curve()::score).toArray()
                        }),
                        BAR_WIDTH),
                Palette.faded(color, 0.6));
        double[] middles = IntStream.range(0, sent.length)
                .mapToDouble(i -> trace.axis().at((i + 0.5) / sent.length))
                .toArray();
        show(
                histogram,
                new XYBarDataset(
                        dataset(new double[][] {middles, sent}),
                        0.88 * trace.axis().length() / sent.length),
                Palette.faded(Palette.MUTED.color(), 0.22));
        ChartRenderingInfo info = new ChartRenderingInfo(null);
        chart.draw(ink.graphics(), bounds, info);
        return info.getPlotInfo().getDataArea();
    }

    private void show(XYItemRenderer renderer, @Nullable XYDataset data, Color color) {
        renderer.setSeriesPaint(0, color);
        plot.setDataset(plot.getIndexOf(renderer), data);
    }

    private static XYDataset dataset(double[][] samples) {
        DefaultXYDataset data = new DefaultXYDataset();
        data.addSeries("score", samples);
        return data;
    }

    /** Smoothing large areas would take most of a repaint. The line covers the shade's edge, and bars are upright. */
    private static void unsmoothed(Graphics2D g, Runnable drawing) {
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        drawing.run();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    }

    @SuppressWarnings("serial")
    private static final class SharpBars extends StandardXYBarPainter {
        @Override
        public void paintBar(
                Graphics2D g, XYBarRenderer renderer, int row, int column, RectangularShape bar, RectangleEdge base) {
            unsmoothed(g, () -> super.paintBar(g, renderer, row, column, bar, base));
        }
    }

    @SuppressWarnings("serial")
    private static final class Shade extends XYAreaRenderer {
        @Override
        public void drawItem(
                Graphics2D g,
                XYItemRendererState state,
                Rectangle2D area,
                PlotRenderingInfo info,
                XYPlot plot,
                ValueAxis across,
                ValueAxis up,
                XYDataset data,
                int series,
                int item,
                CrosshairState crosshair,
                int pass) {
            unsmoothed(
                    g,
                    () -> super.drawItem(g, state, area, info, plot, across, up, data, series, item, crosshair, pass));
        }
    }
}
