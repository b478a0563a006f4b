package dev.ponder.editor.view.page;

import com.formdev.flatlaf.FlatClientProperties;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.ToggleRowFocus;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;

/** The tabs that switch between the selection's page, the map, the plan, the simulation and the grids. */
@SuppressWarnings("serial")
final class PageTabs extends JPanel {
    enum Tab {
        PAGE,
        MAP,
        PLAN,
        SIMULATE,
        GRIDS
    }

    private final JToggleButton curves;
    private final JToggleButton map;
    private final JToggleButton plan;
    private final JToggleButton simulate;
    private final JToggleButton grids;

    PageTabs(Consumer<Tab> show) {
        super(new MigLayout("insets 0 0 0 10, gap 0, hidemode 3, fillx", "", "[38!,fill]0[]"));
        setOpaque(false);
        curves = tab("Curves", "Edit what is selected.", () -> show.accept(Tab.PAGE));
        map = tab("Map", "See who wins as one or two inputs vary.", () -> show.accept(Tab.MAP));
        plan = tab(
                "Plan", "See how the goal is carried out in the situation at the right.", () -> show.accept(Tab.PLAN));
        simulate = tab(
                "Simulate",
                "Play the scenario forward, and see how the time is spent.",
                () -> show.accept(Tab.SIMULATE));
        grids = tab(
                "Grids",
                "See and edit all the goals, curves, profiles or scenarios in a table.",
                () -> show.accept(Tab.GRIDS));
        ToggleRowFocus.of(List.of(curves, map, plan, simulate, grids));
        add(new JSeparator(), "newline, span, growx, pad 0 0 0 10");
    }

    /** A small design has no tab for the grids until the View menu shows them. */
    void mark(Tab shown, boolean hasCurves, boolean isLarge) {
        grids.setVisible(isLarge || shown == Tab.GRIDS);
        grids.setSelected(shown == Tab.GRIDS);
        curves.setText(hasCurves ? "Curves" : "Details");
        curves.getAccessibleContext().setAccessibleName(curves.getText() + " tab");
        curves.setSelected(shown == Tab.PAGE);
        map.setSelected(shown == Tab.MAP);
        plan.setSelected(shown == Tab.PLAN);
        simulate.setSelected(shown == Tab.SIMULATE);
    }

    private JToggleButton tab(String title, String tip, Runnable chosen) {
        JToggleButton tab =
                Controls.withTip(Controls.named(Controls.styled(new JToggleButton(title), "tab"), title + " tab"), tip);
        tab.putClientProperty(FlatClientProperties.STYLE, "margin: 2,8,2,8");
        tab.addActionListener(event -> chosen.run());
        add(tab);
        return tab;
    }
}
