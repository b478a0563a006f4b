package dev.ponder.editor.view.page;

import dev.ponder.editor.view.kit.Controls;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;

/** Chooses between the selection's own page and the plan. */
@SuppressWarnings("serial")
final class PageTabs extends JPanel {
    private final JToggleButton curves;
    private final JToggleButton plan;

    PageTabs(Consumer<Boolean> showPlan) {
        super(new MigLayout("insets 0 0 0 10, gap 0", "", "[38!,fill]0[]"));
        setOpaque(false);
        curves = tab("Curves", "Edit what is selected.", () -> showPlan.accept(false));
        plan = tab(
                "Plan", "See how the goal is carried out in the situation at the right.", () -> showPlan.accept(true));
        add(new JSeparator(), "newline, span, growx, pad 0 0 0 10");
    }

    void mark(boolean planShown, boolean hasCurves) {
        curves.setText(hasCurves ? "Curves" : "Details");
        curves.setSelected(!planShown);
        plan.setSelected(planShown);
    }

    private JToggleButton tab(String title, String tip, Runnable chosen) {
        JToggleButton tab = Controls.explained(
                Controls.named(Controls.styled(new JToggleButton(title), "tab"), title + " tab"), tip);
        tab.addActionListener(event -> chosen.run());
        add(tab);
        return tab;
    }
}
