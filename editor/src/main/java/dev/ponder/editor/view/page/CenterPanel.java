package dev.ponder.editor.view.page;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.workspace.Settings;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * Lays out the page with one other view, and lets the line between them be dragged. The page goes under the plan and above the
 * simulation. With the map, it is stacked in a tall panel and side by side in a wide one.
 */
@SuppressWarnings("serial")
final class CenterPanel extends JPanel {
    /** The unscaled height below which a curve and a map would both be too flat. */
    private static final int MIN_STACKED = 540;

    private static final int CURVE_WITH_FIELDS = 372;
    private static final int SIMULATION = 350;
    private static final int MIN_PAGE_WIDTH = 400;
    private static final int MIN_PART = 120;
    private static final int DIVIDER = 5;

    /**
     * Two views that share the panel.
     *
     * @param key under which the settings keep the first one's share, in thousandths
     * @param usual the first one's size until the user drags the line
     */
    private record Split(String key, JComponent first, JComponent second, boolean across, int usual) {}

    private final transient Settings settings;
    private final JComponent page;
    private final JComponent plan;
    private final JComponent map;
    private final JComponent simulation;
    private final JComponent divider = Controls.named(new JLabel(), "Divider");

    CenterPanel(
            Settings settings,
            JComponent page,
            JComponent plan,
            JComponent map,
            JComponent simulation,
            JComponent grids) {
        super(null);
        this.settings = settings;
        this.page = page;
        this.plan = plan;
        this.map = map;
        this.simulation = simulation;
        setOpaque(false);
        Stream.of(divider, page, plan, map, simulation, grids).forEach(this::add);
        divider.addMouseMotionListener(new MouseAdapter() {
            @Override
            public void mouseDragged(MouseEvent event) {
                Split split = split();
                Point at = SwingUtilities.convertPoint(divider, event.getPoint(), CenterPanel.this);
                if (split != null) {
                    settings.put(split.key(), split.across() ? 1000 * at.x / getWidth() : 1000 * at.y / getHeight());
                    revalidate();
                }
            }
        });
    }

    /** A scroll pane that comes or goes does not have its parent laid out again by itself. */
    void show(boolean withPage, boolean withSimulation) {
        if (page.isVisible() != withPage || simulation.isVisible() != withSimulation) {
            page.setVisible(withPage);
            simulation.setVisible(withSimulation);
            revalidate();
        }
    }

    @Override
    public void doLayout() {
        int width = getWidth();
        int height = getHeight();
        Split split = split();
        Stream.of(getComponents())
                .filter(part -> part != divider && (split == null || (part != split.first() && part != split.second())))
                .forEach(part -> part.setBounds(0, 0, width, height));
        Rectangle line = new Rectangle();
        if (split != null) {
            int whole = split.across() ? width : height;
            int share = settings.number(split.key(), -1);
            int at = Math.max(
                    UIScale.scale(MIN_PART),
                    Math.min(whole - UIScale.scale(MIN_PART), share < 0 ? split.usual() : share * whole / 1000));
            int gap = UIScale.scale(DIVIDER);
            line = split.across() ? new Rectangle(at, 0, gap, height) : new Rectangle(0, at, width, gap);
            split.first().setBounds(0, 0, split.across() ? at : width, split.across() ? height : at);
            split.second()
                    .setBounds(
                            split.across()
                                    ? new Rectangle(at + gap, 0, width - at - gap, height)
                                    : new Rectangle(0, at + gap, width, height - at - gap));
            divider.setCursor(
                    Cursor.getPredefinedCursor(split.across() ? Cursor.E_RESIZE_CURSOR : Cursor.N_RESIZE_CURSOR));
        }
        if (!line.equals(divider.getBounds())) {
            divider.setBounds(line);
            repaint();
        }
    }

    @Override
    protected void paintComponent(Graphics g) {
        Rectangle line = divider.getBounds();
        g.setColor(Palette.LINE.color());
        g.fillRect(
                line.x,
                line.y,
                line.width > line.height ? line.width : Math.min(1, line.width),
                line.width > line.height ? 1 : line.height);
    }

    /** Returns null while one view has the panel to itself. */
    private @Nullable Split split() {
        int width = getWidth();
        int height = getHeight();
        if (!page.isVisible()) {
            return null;
        }
        if (simulation.isVisible()) {
            return new Split(
                    "split.simulation",
                    page,
                    simulation,
                    false,
                    Math.max(height * 42 / 100, Math.min(height * 55 / 100, height - UIScale.scale(SIMULATION))));
        }
        if (plan.isVisible() || !map.isVisible()) {
            return plan.isVisible() ? new Split("split.plan", plan, page, false, height * 55 / 100) : null;
        }
        if ((height >= UIScale.scale(MIN_STACKED) && width < 1.3 * height)
                || width < UIScale.scale(MIN_PAGE_WIDTH * 3 / 2)) {
            return new Split(
                    "split.mapBelow",
                    page,
                    map,
                    false,
                    Math.max(height * 54 / 100, Math.min(UIScale.scale(CURVE_WITH_FIELDS), height * 62 / 100)));
        }
        return new Split("split.mapBeside", page, map, true, Math.max(UIScale.scale(MIN_PAGE_WIDTH), width * 55 / 100));
    }
}
