package dev.ponder.editor.view.kit;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Design;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.editor.edit.OverrideEdits;
import dev.ponder.editor.edit.OverrideKey;
import dev.ponder.editor.workspace.EditorState;
import java.util.function.UnaryOperator;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.SwingConstants;

/**
 * A goal or a member as the edited profile has it, whose edits become that profile's overrides. While the editor edits for
 * everyone it is the design's own. Use it only for the values that have an {@link OverrideKey}.
 */
public record OverridableEntry<T extends Named>(Bindings bind, Place place, Class<T> type) implements Editable<T> {
    @Override
    public T get() {
        return entry().in(bind.state().edited().design());
    }

    @Override
    public void edit(String name, UnaryOperator<T> change) {
        bind.workspace().edit(bind.state().undoNameOfOverride(name), applied(change));
    }

    public UnaryOperator<Design> applied(UnaryOperator<T> change) {
        return design -> OverrideEdits.edit(design, bind.state().editedProfile(), entry().applied(change));
    }

    /** Adds the field of one key. It is marked while the edited profile overrides the key, and disabled if that cannot be. */
    public void field(WrappingGrid fields, OverrideKey key, JComponent control, String tip) {
        JLabel label = WrappingGrid.labelOf(fields.field(control, tip));
        label.setHorizontalTextPosition(SwingConstants.LEADING);
        bind.always(() -> {
            EditorState state = bind.state();
            OverrideMark mark =
                    state.isEditingProfile() ? OverrideMark.of(state.overrides(), place, key) : OverrideMark.NONE;
            Named inherited = requireNonNull(state.overrides().inherited().at(place));
            String hint = mark == OverrideMark.NONE
                    ? ""
                    : "\n"
                            + (mark == OverrideMark.OWN
                                    ? "Overridden; without that it is " + key.show(inherited) + "."
                                    : "A base profile overrides it.");
            label.setIcon(mark.icon());
            Controls.withTip(label, tip + hint);
            Controls.withTip(control, tip + hint).setEnabled(state.canEdit(place, key));
        });
    }

    private EditedEntry<T> entry() {
        return new EditedEntry<>(bind, place, type);
    }
}
