package dev.ponder.editor.view.situation;

import com.formdev.flatlaf.FlatClientProperties;
import dev.ponder.editor.edit.SituationEdits;
import dev.ponder.editor.edit.SituationField;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.InvalidValueException;
import dev.ponder.editor.view.kit.LineList;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.situation.TargetState;
import java.awt.Component;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** The row above a target's values, with its id and its kind. */
final class TargetHeading {
    private TargetHeading() {}

    static JComponent of(Bindings bind, int position, JButton fold, BaseMarks marks) {
        Workspace workspace = bind.workspace();
        Supplier<TargetState> target = () -> bind.state().situation().targets().get(position);
        Consumer<TargetState> set =
                changed -> workspace.trySituation(situation -> SituationEdits.withTarget(situation, position, changed));
        JTextField id =
                bind.text("Target id " + (position + 1), () -> target.get().id(), typed -> {
                    List<TargetState> targets = bind.state().situation().targets();
                    boolean taken =
                            targets.stream().anyMatch(other -> other.id().equals(typed));
                    InvalidValueException.unless(!typed.isEmpty() && !taken, "It needs an id of its own");
                    set.accept(target.get().withId(typed));
                });
        Consumer<String> setKind = kind -> set.accept(target.get().withKind(kind));
        JTextField kind =
                bind.text("Target kind " + (position + 1), () -> target.get().kind(), setKind);
        Runnable choose = () -> chooseKind(workspace, kind, true, setKind);
        JButton list = Controls.iconButton((g, x, y) -> LineList.chevron(g, x, y, true), "Kinds in the design", choose);
        kind.putClientProperty(FlatClientProperties.TEXT_FIELD_TRAILING_COMPONENT, list);
        JPanel row =
                Controls.panel("insets 0, gap 4 0, fillx", "[]0[0:0,grow,fill][][0:0,grow,fill][18!]", "[24!,fill]");
        row.add(fold);
        row.add(Controls.withTip(Controls.styled(id, "small"), "Its id."), "wmin 0, hmin 0");
        row.add(Controls.label("kind", "caption"), "gapleft 6");
        Controls.withTip(kind, "Its kind, which decides the goals that it is a target of.");
        row.add(Controls.styled(kind, "small"), "wmin 0, hmin 0");
        Runnable remove = () -> workspace.trySituation(situation -> SituationEdits.withoutTarget(situation, position));
        row.add(Controls.iconButton(StatusIcons::cross, "Remove target " + (position + 1), remove), "wmin 0");
        // A target that the scenario adds is marked as a whole, and one that it inherits by each thing that differs.
        return marks.around(
                row,
                "target " + (position + 1),
                () -> SituationField.of(
                        marks.inherits(target.get().id()) ? SituationField.Type.KIND : SituationField.Type.TARGET,
                        target.get().id()));
    }

    /**
     * Asks for one of the design's target kinds. A single kind is taken without asking, unless {@code always} is set.
     */
    static void chooseKind(Workspace workspace, Component below, boolean always, Consumer<String> chosen) {
        List<String> kinds = SituationEdits.kinds(workspace.now().catalog());
        if (kinds.size() == 1 && !always) {
            chosen.accept(kinds.get(0));
        } else {
            Function<String, Picker.Choice> choice = kind -> new Picker.Choice(kind, "", () -> chosen.accept(kind));
            Picker.show(below, kinds.stream().map(choice).toList(), false);
        }
    }
}
