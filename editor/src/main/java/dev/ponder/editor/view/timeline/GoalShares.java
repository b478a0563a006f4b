package dev.ponder.editor.view.timeline;

import dev.ponder.editor.analysis.Crowd;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.view.kit.Controls;
import java.awt.Graphics;
import java.awt.RenderingHints;
import java.awt.event.MouseEvent;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.swing.JLabel;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;

/** The strip above the crowd's lanes: the share of them on each goal over time, and the time labels. */
@SuppressWarnings("serial")
final class GoalShares extends JLabel {
    static final int HEIGHT = 54;
    private static final int STRIP = 36;
    private static final int COLUMN = 4;

    private final CrowdPanel panel;
    private transient List<Object> of = List.of();
    private transient SortedMap<String, float[]> shares = new TreeMap<>();

    GoalShares(CrowdPanel panel) {
        this.panel = panel;
        ToolTipManager.sharedInstance().registerComponent(Controls.named(this, "Goal shares"));
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        int column = (int)
                Math.floor((ScaledGraphics.unscaled(event.getX()) - panel.axis().left()) / COLUMN);
        String text = shares.entrySet().stream()
                .filter(goal -> column >= 0 && column < goal.getValue().length && goal.getValue()[column] > 0)
                .sorted(Comparator.comparingDouble(goal -> -goal.getValue()[column]))
                .map(goal -> Math.round(100 * goal.getValue()[column]) + " %   " + goal.getKey())
                .collect(Collectors.joining("\n"));
        return text.isEmpty() ? null : Controls.wrapped(text);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Crowd crowd = panel.shown();
        if (crowd.lanes().isEmpty()) {
            return;
        }
        TimeAxis axis = panel.axis();
        int columns = (int) ((axis.right() - axis.left()) / COLUMN);
        if (of.isEmpty() || of.get(0) != crowd || !of.get(1).equals(axis)) {
            of = List.of(crowd, axis);
            shares = crowd.shares(
                    axis.time(axis.left() + COLUMN / 2.0),
                    axis.time(axis.left() + COLUMN) - axis.times().min(),
                    columns);
        }
        try (ScaledGraphics g = new ScaledGraphics(graphics)) {
            g.font(-1, false).color(Palette.MUTED).text("share of goals", 14, STRIP / 2.0, axis.left() - 18);
            axis.ticks()
                    .filter(time -> time >= 0)
                    .forEach(time -> axis.drawLabel(g, axis.label(time, false), time, STRIP + 9));
            g.graphics().setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
            double[] filled = new double[columns];
            shares.forEach((goal, share) -> {
                g.color(panel.colorOf(goal));
                for (int at = 0; at < columns; at++) {
                    double from = Math.rint(filled[at]);
                    filled[at] += STRIP * share[at];
                    if (Math.rint(filled[at]) > from) {
                        g.fill(new Rectangle2D.Double(
                                axis.left() + at * COLUMN,
                                STRIP - Math.rint(filled[at]),
                                COLUMN,
                                Math.rint(filled[at]) - from));
                    }
                }
            });
            panel.drawCursor(g, 0, STRIP);
        }
    }
}
