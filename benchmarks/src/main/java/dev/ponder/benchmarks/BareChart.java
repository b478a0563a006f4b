package dev.ponder.benchmarks;

import com.formdev.flatlaf.FlatDarkLaf;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.jfree.chart.ChartFactory;
import org.jfree.chart.ChartPanel;
import org.jfree.chart.JFreeChart;
import org.jfree.data.xy.DefaultXYDataset;

/** The baseline of the window's benchmarks: a FlatLaf window with one JFreeChart of one curve. */
public final class BareChart {
    private static final int SAMPLES = 240;

    private final DefaultXYDataset data = new DefaultXYDataset();
    private final JFrame window = new JFrame();

    BareChart(Dimension size, Color color) {
        show(50);
        JFreeChart chart = ChartFactory.createXYLineChart(null, "x", "score", data);
        chart.removeLegend();
        chart.getXYPlot().getRenderer().setSeriesPaint(0, color);
        chart.getXYPlot().getRenderer().setSeriesStroke(0, new BasicStroke(2.6f));
        ChartPanel panel = new ChartPanel(chart);
        panel.setMaximumDrawWidth(size.width);
        panel.setMaximumDrawHeight(size.height);
        panel.setPreferredSize(size);
        window.add(panel);
        window.pack();
        window.setVisible(true);
    }

    /** Takes the width, the height and the curve's colour as a number. */
    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> {
            FlatDarkLaf.setup();
            new BareChart(new Dimension(Integer.parseInt(args[0]), Integer.parseInt(args[1])), Color.decode(args[2]));
        });
    }

    void show(double midpoint) {
        double[] xs = IntStream.rangeClosed(0, SAMPLES)
                .mapToDouble(i -> 100.0 * i / SAMPLES)
                .toArray();
        data.addSeries("score", new double[][] {
            xs,
            Arrays.stream(xs).map(x -> 1 / (1 + Math.exp(0.1 * (midpoint - x)))).toArray()
        });
    }

    JFrame window() {
        return window;
    }

    /** Times a hundred repaints. Its window is visible only meanwhile, so that neither window covers the other. */
    void time(Durations times) throws Exception {
        SwingDriver.run(() -> window.setVisible(true));
        Thread.sleep(100);
        for (int step = 0; step < 100; step++) {
            double midpoint = 45 + step % 10;
            SwingDriver.time(() -> show(midpoint), () -> true, times);
            Thread.sleep(8);
        }
        SwingDriver.run(() -> window.setVisible(false));
        Thread.sleep(100);
    }
}
