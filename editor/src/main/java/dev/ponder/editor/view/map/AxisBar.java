package dev.ponder.editor.view.map;

import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.text.Rounding;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import net.miginfocom.swing.MigLayout;

/** The bar above the map, with a drop-down list for each axis. */
@SuppressWarnings("serial")
final class AxisBar extends JPanel {
    private final transient MapAxes axes;
    private final JButton xButton = Picker.button("Across", button -> showChoices(button, 0));
    private final JButton yButton = Picker.button("Up", button -> showChoices(button, 1));

    AxisBar(MapAxes axes, JComponent last) {
        super(new MigLayout("insets 0, gap 0, fillx", "[0:0,grow,fill]", "[38!]0[]"));
        this.axes = axes;
        setOpaque(false);
        JPanel row = Controls.panel("insets 0 16 0 8, gap 7 0, nogrid, fillx", "", "");
        row.add(Controls.withTip(xButton, "The input that varies from left to right."), "w 60:pref:190");
        row.add(Controls.label("and", "muted crumb"));
        Controls.withTip(yButton, "The input that varies from bottom to top. With none, each goal's score is plotted.");
        row.add(yButton, "w 60:pref:190");
        row.add(last, "gapleft push");
        add(row, "wrap");
        add(new JSeparator());
    }

    void refresh() {
        List<InputAxis> chosen = axes.shown();
        xButton.setText(chosen.isEmpty() ? " " : chosen.get(0).label());
        yButton.setText(chosen.size() < 2 ? "nothing else" : chosen.get(1).label());
        yButton.setEnabled(!chosen.isEmpty());
    }

    private void showChoices(JButton button, int index) {
        List<InputAxis> shown = axes.shown();
        List<Picker.Choice> choices = new ArrayList<>();
        if (index == 1) {
            choices.add(new Picker.Choice(
                    "nothing else",
                    "plot the scores",
                    () -> shown.size() == 1,
                    () -> axes.choose(shown.subList(0, 1))));
        }
        for (InputAxis axis : axes.offered()) {
            PlotRange range = axis.range();
            String values = axis.isDiscrete()
                    ? String.join(", ", axis.options())
                    : Rounding.brief(range.min()) + " to " + range.show(range.max());
            choices.add(new Picker.Choice(
                    axis.label(),
                    values,
                    () -> shown.indexOf(axis) == index,
                    () -> axes.choose(with(shown, index, axis))));
        }
        if (axes.isChosen()) {
            choices.add(new Picker.Choice("what matters most", "for the selection", () -> axes.choose(List.of())));
        }
        Picker.show(button, choices, false);
    }

    /** Picking the input of the other axis swaps the two. */
    private static List<InputAxis> with(List<InputAxis> shown, int index, InputAxis axis) {
        List<InputAxis> chosen = new ArrayList<>(shown);
        if (chosen.contains(axis)) {
            Collections.swap(chosen, chosen.indexOf(axis), Math.min(index, chosen.size() - 1));
        } else if (index < chosen.size()) {
            chosen.set(index, axis);
        } else {
            chosen.add(axis);
        }
        return chosen;
    }
}
