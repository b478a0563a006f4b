package dev.ponder.editor.view.page;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.editor.chart.Palette;
import java.awt.Graphics;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;

/**
 * Lays out the page, the plan and the map. When page and map both show, they are stacked in a tall panel and side by
 * side in a wide one. The page goes under the plan, and above the simulation.
 */
@SuppressWarnings("serial")
final class CenterPanel extends JPanel {
    /** The unscaled height below which a curve and a map would both be too flat. */
    private static final int MIN_STACKED = 540;

    private static final int CURVE_WITH_FIELDS = 372;
    private static final int SIMULATION = 350;
    private static final int MIN_PAGE_WIDTH = 400;
    private final JComponent page;
    private final JComponent plan;
    private final JComponent map;
    private final JComponent simulation;

    CenterPanel(JComponent page, JComponent plan, JComponent map, JComponent simulation) {
        super(null);
        this.simulation = simulation;
        this.page = page;
        this.plan = plan;
        this.map = map;
        setOpaque(false);
        Stream.of(page, plan, map, simulation).forEach(this::add);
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
        plan.setBounds(0, 0, width, page.isVisible() ? height * 55 / 100 : height);
        if (simulation.isVisible()) {
            int split = page.isVisible()
                    ? Math.max(height * 42 / 100, Math.min(height * 55 / 100, height - UIScale.scale(SIMULATION)))
                    : -1;
            page.setBounds(0, 0, width, split);
            simulation.setBounds(0, split + 1, width, height - split - 1);
        } else if (plan.isVisible()) {
            page.setBounds(0, plan.getHeight() + 1, width, height - plan.getHeight() - 1);
        } else if (!page.isVisible() || !map.isVisible()) {
            page.setBounds(0, 0, width, height);
            map.setBounds(0, 0, width, height);
        } else if ((height >= UIScale.scale(MIN_STACKED) && width < 1.3 * height)
                || width < UIScale.scale(MIN_PAGE_WIDTH * 3 / 2)) {
            int split = Math.max(height * 54 / 100, Math.min(UIScale.scale(CURVE_WITH_FIELDS), height * 62 / 100));
            page.setBounds(0, 0, width, split);
            map.setBounds(0, split + 1, width, height - split - 1);
        } else {
            int split = Math.max(UIScale.scale(MIN_PAGE_WIDTH), width * 55 / 100);
            page.setBounds(0, 0, split, height);
            map.setBounds(split + 1, 0, width - split - 1, height);
        }
        repaint();
    }

    @Override
    protected void paintComponent(Graphics g) {
        if (page.isVisible() && (map.isVisible() || plan.isVisible() || simulation.isVisible())) {
            JComponent second = plan.isVisible() ? page : map.isVisible() ? map : simulation;
            g.setColor(Palette.LINE.color());
            g.drawRect(second.getX() - 1, second.getY() - 1, getWidth() + 1, getHeight() + 1);
        }
    }
}
