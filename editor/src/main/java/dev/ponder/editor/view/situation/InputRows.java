package dev.ponder.editor.view.situation;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.ponder.design.Input;
import dev.ponder.design.InputCondition;
import dev.ponder.editor.edit.InputDefaults;
import dev.ponder.editor.edit.SituationEdits;
import dev.ponder.editor.edit.SituationField;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.ValueControls;
import dev.ponder.situation.Situation;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import java.awt.Cursor;
import java.awt.Font;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import org.jspecify.annotations.Nullable;

/** Adds the rows of the scenario panel that each have a name at the left and a value at the right. */
final class InputRows {
    static final int NAME_WIDTH = 108;

    private final JPanel form;
    private final Bindings bind;
    private final BaseMarks marks;
    private final DerivedValues derived = new DerivedValues();
    private Set<Input> inUse = Set.of();

    InputRows(JPanel form, Bindings bind, BaseMarks marks) {
        this.form = form;
        this.bind = bind;
        this.marks = marks;
        bind.always(() -> inUse = bind.state().inputsInUse());
    }

    static String controlName(Input input, int target) {
        return target == SituationEdits.OWN ? input.name() : input.name() + " " + (target + 1);
    }

    /** Takes the position of the input's target, or {@link SituationEdits#OWN}. */
    void addInput(Input input, int target) {
        String tip = input.note().isEmpty() ? input.name() : input.name() + ": " + input.note();
        JLabel label = Controls.withTip(Controls.label(input.stateName(), ""), tip);
        bind.always(() -> Controls.styled(label, inUse.contains(input) ? "strong" : "soft"));
        // A name that is too long for the column takes room from its own slider only.
        int width = form.getFontMetrics(label.getFont().deriveFont(Font.BOLD)).stringWidth(input.stateName()) + 2;
        boolean overflows = width > UIScale.scale(NAME_WIDTH);
        form.add(label, overflows ? "span, split 2, growx 0, w 0:%spx:%spx".formatted(width, width) : "wmin 0");
        form.add(
                input.isDerived() ? result(input, target) : controls(input, target),
                overflows ? "w min:min:, growx, wrap" : "");
    }

    /** Adds a row that is no input's. */
    void addSetting(String label, String tip, JComponent control, Supplier<SituationField> field) {
        form.add(Controls.withTip(Controls.label(label, "soft"), tip), "wmin 0");
        JPanel row = Controls.panel("insets 0 5 0 21, fillx", "[0:0,grow,fill]", "[24!,fill]");
        row.add(control, "wmin 0, hmin 0");
        form.add(marks.around(row, control.getName(), field));
    }

    void addTaken(int target) {
        Supplier<TargetState> shown = () -> bind.state().situation().targets().get(target);
        JCheckBox box = bind.check(
                "Taken " + (target + 1),
                () -> SituationEdits.isTaken(bind.state().catalog(), shown.get()),
                on -> bind.workspace()
                        .trySituation(it -> SituationEdits.withTarget(
                                it, target, it.targets().get(target).withTaken(on ? InputCondition.TRUE : null))));
        box.setText("by others");
        addSetting(
                "taken",
                "Other characters have claimed every place in it, so goals and picks that claim pass it by.",
                box,
                () -> SituationField.of(SituationField.Type.TAKEN, idOf(target)));
    }

    private JComponent controls(Input input, int target) {
        Supplier<Value> getter = () -> {
            Situation situation = bind.state().situation();
            return InputDefaults.in(bind.state().catalog(), situation, target)
                    .applyTo(input)
                    .interpret(SituationEdits.state(situation, target).get(input.stateName()))
                    .value();
        };
        Consumer<Value> setter =
                value -> bind.workspace().trySituation(it -> SituationEdits.withValue(it, target, input, value));
        String name = controlName(input, target);
        return marks.around(
                ValueControls.of(bind, input, name, getter, setter),
                name,
                () -> new SituationField(SituationField.Type.VALUE, idOf(target), input.stateName()));
    }

    /** Returns a derived input's formula, as a link to its page, and its value. */
    private JComponent result(Input input, int target) {
        String name = controlName(input, target);
        JButton link = Controls.button(
                "= " + requireNonNull(input.formula()).replaceAll("\\s+", " "),
                "quiet small",
                () -> DerivedValues.openPage(bind.workspace(), input));
        link.setHorizontalAlignment(SwingConstants.LEADING);
        link.putClientProperty(FlatClientProperties.STYLE, "margin: 1,4,1,4");
        link.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        Controls.withTip(
                Controls.named(link, name + " formula"),
                link.getText() + "\nIts formula works it out, so it cannot be set. Click to open its page.");
        JLabel value = Controls.named(
                bind.label("", () -> derived.text(bind.state().evaluation(), input.name(), target)), name);
        JPanel row = Controls.panel(
                "insets 0 0 0 " + (BaseMarks.base(bind.state()) == null ? 30 : 50) + ", gap 4 0, fillx",
                "[22:22,grow,fill][]",
                "[24!,fill]");
        row.add(link, "wmin 0, hmin 0");
        row.add(value, "wmin 0");
        return row;
    }

    private @Nullable String idOf(int target) {
        return target == SituationEdits.OWN
                ? null
                : bind.state().situation().targets().get(target).id();
    }
}
