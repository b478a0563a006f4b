package dev.ponder.editor.view.compare;

import dev.ponder.editor.comparison.Conflict;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.text.Names;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.swing.ButtonGroup;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import net.miginfocom.swing.MigLayout;

/** The conflicts of a merge, each with a choice between the two sides. */
@SuppressWarnings("serial")
public final class ConflictList extends JPanel {
    private final transient Set<Object> takeTheirs = new HashSet<>();

    /** Takes what to call each side. */
    public ConflictList(List<Conflict> conflicts, String ours, String theirs) {
        super(new MigLayout("insets 0, gap 8 6, fillx, wrap", "[560,grow,fill]", ""));
        JPanel rows = Controls.panel("insets 0 0 4 6, gap 8 1, fillx, wrap", "[0:0,grow,fill]", "");
        List<List<JRadioButton>> choices = new ArrayList<>();
        for (Conflict conflict : conflicts) {
            JRadioButton mine = choice(conflict, ours, conflict.ours());
            JRadioButton other = choice(conflict, theirs, conflict.theirs());
            other.addItemListener(event -> {
                if (other.isSelected()) {
                    takeTheirs.add(conflict.id());
                } else {
                    takeTheirs.remove(conflict.id());
                }
            });
            ButtonGroup group = new ButtonGroup();
            group.add(mine);
            group.add(other);
            mine.setSelected(true);
            choices.add(List.of(mine, other));
            rows.add(Controls.label(conflict.subject(), "strong"), "gaptop 8, wmin 0");
            rows.add(mine, "gapleft 10, wmin 0");
            rows.add(other, "gapleft 10, wmin 0");
        }
        // Its own width would follow the longest value.
        rows.setPreferredSize(new Dimension(0, rows.getPreferredSize().height));
        add(Controls.scrolling(rows), "h 0:pref:340");
        if (conflicts.size() > 1) {
            add(
                    Controls.button(
                            "All " + Names.key(ours),
                            "link",
                            () -> choices.forEach(pair -> pair.get(0).setSelected(true))),
                    "split 2, growx 0");
            add(
                    Controls.button(
                            "All " + Names.key(theirs),
                            "link",
                            () -> choices.forEach(pair -> pair.get(1).setSelected(true))),
                    "growx 0");
        }
    }

    /** Returns the ids of the conflicts that are settled for the second side. */
    public Set<Object> takeTheirs() {
        return Set.copyOf(takeTheirs);
    }

    private static JRadioButton choice(Conflict conflict, String side, String value) {
        JRadioButton button =
                Controls.named(Controls.styled(new JRadioButton(), ""), side + " of " + conflict.subject());
        button.setText(side + ":  " + value);
        return Controls.withTip(button, value);
    }
}
