package dev.ponder.editor.view.situation;

import dev.ponder.editor.edit.ScenarioBases;
import dev.ponder.editor.edit.SituationField;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.RevertButton;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.situation.Situation;
import java.util.function.Supplier;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** Marks the controls whose values differ from those that the chosen scenario inherits, each with a button to revert it. */
final class BaseMarks {
    private final Bindings bind;
    private Situation inherited = Situation.DEFAULTS;

    /** Make it before the controls, so that it is refreshed before them. */
    BaseMarks(Bindings bind) {
        this.bind = bind;
        bind.always(() -> inherited = inherited(bind.state()));
    }

    static @Nullable String base(EditorState state) {
        return state.preview().kept(state.design()).base();
    }

    static Situation inherited(EditorState state) {
        return ScenarioBases.inherited(state.catalog(), state.preview().kept(state.design()));
    }

    /** Returns the situation on show with its own profile, also while another is being edited. */
    static Situation own(EditorState state) {
        return state.preview().shown(state.catalog()).written();
    }

    /** Returns the control as it is if the scenario has no base. */
    JComponent around(JComponent control, String name, Supplier<SituationField> field) {
        if (base(bind.state()) == null) {
            return control;
        }
        return RevertButton.after(
                control,
                bind,
                name,
                () -> (field.get().type() == SituationField.Type.TARGET
                                || inherits(field.get().target()))
                        && field.get().differs(inherited, own(bind.state())),
                () -> field.get().type() == SituationField.Type.TARGET
                        ? "Remove it, as " + base(bind.state()) + " has no such target."
                        : "Go back to what " + base(bind.state()) + " has: "
                                + field.get().text(inherited) + ".",
                () -> bind.workspace().trySituation(situation -> field.get().copy(inherited, situation)));
    }

    /** Returns whether the base has the target with that id. Null stands for the character. */
    boolean inherits(@Nullable String target) {
        return target == null
                || inherited.targets().stream().anyMatch(it -> it.id().equals(target));
    }
}
