package dev.ponder.editor.view.map;

import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.editor.workspace.Settings;
import dev.ponder.editor.workspace.Workspace;
import java.awt.BorderLayout;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The map with its axis bar. It is shown beside a page, or alone, when its {@link #header} replaces the page's. */
@SuppressWarnings("serial")
public final class MapPanel extends JPanel {
    private final transient MapAxes axes;
    private final MapPlot plot;
    private final AxisBar header;
    private final AxisBar ownBar;

    /** {@code keepBeside} is called to show the map beside the page, or to close it there. */
    public MapPanel(Workspace workspace, Settings settings, Consumer<Boolean> keepBeside) {
        super(new BorderLayout());
        setOpaque(false);
        axes = new MapAxes(workspace, settings, this::refresh);
        plot = new MapPlot(workspace, axes);
        JButton beside = Controls.button("Beside curves", "link", () -> keepBeside.accept(true));
        Controls.withTip(beside, "Keep the map in view, to see it change as you drag a curve.");
        header = new AxisBar(axes, beside);
        JButton close = Controls.iconButton(StatusIcons::cross, "Close the map", () -> keepBeside.accept(false));
        ownBar = new AxisBar(axes, close);
        add(ownBar, BorderLayout.NORTH);
        add(plot);
    }

    public JComponent header() {
        return header;
    }

    /** Shows the map alone or beside the page, or hides it. A hidden map computes nothing. */
    public void present(boolean alone, boolean beside) {
        header.setVisible(alone);
        ownBar.setVisible(!alone);
        setVisible(alone || beside);
        refresh();
    }

    private void refresh() {
        if (!isVisible()) {
            plot.clear();
            return;
        }
        axes.follow();
        header.refresh();
        ownBar.refresh();
        plot.refresh();
    }

    public void focusPlot() {
        plot.requestFocusInWindow();
    }
}
