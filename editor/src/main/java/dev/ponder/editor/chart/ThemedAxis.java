package dev.ponder.editor.chart;

import dev.ponder.editor.edit.PlotRange;
import dev.ponder.text.Decimals;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;

/** A JFreeChart axis in the theme's colours. Its ticks are round numbers, or the names of bars. */
@SuppressWarnings("serial")
final class ThemedAxis extends NumberAxis {
    private static final double PIXELS_PER_TICK = 80;
    private static final double PIXELS_PER_LETTER = 7;

    private transient PlotRange range = new PlotRange(0, 1, "");
    private transient List<String> names = List.of();

    ThemedAxis() {
        setAutoRange(false);
        setAxisLineVisible(false);
        setTickMarksVisible(false);
        setTickLabelInsets(new RectangleInsets(6, 8, 0, 2));
        setLabelInsets(new RectangleInsets(2, 2, 2, 2));
    }

    void show(PlotRange axis, String label, List<String> barNames, Font font) {
        range = axis;
        names = barNames;
        setRange(axis.min(), axis.max());
        setLabel(label);
        setLabelFont(font);
        setTickLabelFont(font);
        setLabelPaint(Palette.MUTED.color());
        setTickLabelPaint(Palette.MUTED.color());
    }

    @Override
    public List<NumberTick> refreshTicks(Graphics2D g, AxisState state, Rectangle2D area, RectangleEdge edge) {
        boolean vertical = RectangleEdge.isLeftOrRight(edge);
        TextAnchor anchor = vertical ? TextAnchor.CENTER_RIGHT : TextAnchor.TOP_CENTER;
        if (!names.isEmpty()) {
            int letters = (int) Math.max(2, area.getWidth() / names.size() / PIXELS_PER_LETTER);
            return IntStream.range(0, names.size())
                    .mapToObj(i -> new NumberTick(i, shortened(names.get(i), letters), anchor, anchor, 0))
                    .toList();
        }
        double width = Math.max(PIXELS_PER_TICK, area.getWidth());
        double step = vertical ? range.length() / 4 : PlotRange.roundStep(2 * range.length() * PIXELS_PER_TICK / width);
        return range.ticks(step)
                .mapToObj(value -> new NumberTick(value, Decimals.exact(value), anchor, anchor, 0))
                .toList();
    }

    private static String shortened(String name, int letters) {
        return name.length() <= letters ? name : name.substring(0, letters - 1) + "…";
    }
}
