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

/** The lists that choose the map's axes. */
@SuppressWarnings("serial")
final class AxisBar extends JPanel {
    private final transient MapAxes axes;
    private final JButton across = Picker.button("Across", button -> offer(button, 0));
    private final JButton up = Picker.button("Up", button -> offer(button, 1));

    AxisBar(MapAxes axes, boolean roomy, JComponent last) {
        super(new MigLayout("insets 0, gap 0, fillx", "[0:0,grow,fill]", "[38!]0[]"));
        this.axes = axes;
        setOpaque(false);
        JPanel row = Controls.panel("insets 0 16 0 8, gap 7 0, nogrid, fillx", "", "");
        if (roomy) {
            row.add(Controls.label("Who wins, by", "muted crumb"), "wmin 0, shrinkprio 200");
        }
        row.add(Controls.withTip(across, "The input that varies from left to right."), "w 60:pref:190");
        row.add(Controls.label("and", "muted crumb"));
        Controls.withTip(up, "The input that varies from bottom to top. With none, each goal's score is plotted.");
        row.add(up, "w 60:pref:190");
        row.add(last, "gapleft push");
        add(row, "wrap");
        add(new JSeparator());
    }

    void refresh() {
        List<InputAxis> dials = axes.shown();
        across.setText(dials.isEmpty() ? " " : dials.get(0).label());
        up.setText(dials.size() < 2 ? "nothing else" : dials.get(1).label());
        up.setEnabled(!dials.isEmpty());
    }

    private void offer(JButton button, int axis) {
        List<InputAxis> shown = axes.shown();
        List<Picker.Choice> choices = new ArrayList<>();
        if (axis == 1) {
            choices.add(new Picker.Choice(
                    "nothing else",
                    "plot the scores",
                    () -> shown.size() == 1,
                    () -> axes.choose(shown.subList(0, 1))));
        }
        for (InputAxis dial : axes.offered()) {
            PlotRange range = dial.range();
            String values = dial.isDiscrete()
                    ? String.join(", ", dial.options())
                    : Rounding.brief(range.min()) + " to " + range.show(range.max());
            choices.add(new Picker.Choice(
                    dial.label(),
                    values,
                    () -> shown.indexOf(dial) == axis,
                    () -> axes.choose(with(shown, axis, dial))));
        }
        if (axes.isChosen()) {
            choices.add(new Picker.Choice("what matters most", "for the selection", () -> axes.choose(List.of())));
        }
        Picker.show(button, choices, false);
    }

    /** Picking the other axis's dial swaps the two. */
    private static List<InputAxis> with(List<InputAxis> shown, int axis, InputAxis dial) {
        List<InputAxis> dials = new ArrayList<>(shown);
        if (dials.contains(dial)) {
            Collections.swap(dials, dials.indexOf(dial), Math.min(axis, dials.size() - 1));
        } else if (axis < dials.size()) {
            dials.set(axis, dial);
        } else {
            dials.add(dial);
        }
        return dials;
    }
}
