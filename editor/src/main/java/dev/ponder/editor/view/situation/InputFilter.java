package dev.ponder.editor.view.situation;

import dev.ponder.design.Input;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.workspace.EditorState;
import java.util.List;
import java.util.Set;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;

/** Filters the list of inputs by search text, or to those that the selection reads. It is hidden for a short list. */
@SuppressWarnings("serial")
final class InputFilter extends JPanel {
    private static final int LONG_LIST = 12;

    private final JTextField search;
    private final JToggleButton usedOnly =
            Controls.named(Controls.styled(new JToggleButton("In use"), "small"), "In use");

    InputFilter(Runnable changed) {
        super(new MigLayout("insets 0, gap 6 0, fillx", "[0:0,grow,fill][]", "[26!,fill]"));
        search = Controls.searchField("Find an input", changed);
        usedOnly.addActionListener(event -> changed.run());
        add(search);
        add(Controls.withTip(usedOnly, "Show only the inputs that the selection reads."));
    }

    void updateVisibility(EditorState state) {
        setVisible(state.design().inputs().size() > LONG_LIST || isFiltering());
    }

    boolean isFiltering() {
        return !search.getText().isEmpty() || usedOnly.isSelected();
    }

    /** Returns the character's inputs, or the target's, that pass. */
    List<Input> inputs(EditorState state, boolean ofTarget) {
        Set<Input> used = usedOnly.isSelected() ? state.inputsInUse() : null;
        return state.design().inputs().stream()
                .filter(input -> input.belongsToTarget() == ofTarget && !input.isTargetKind())
                .filter(input ->
                        Controls.matches(input.name(), search.getText()) && (used == null || used.contains(input)))
                .toList();
    }
}
