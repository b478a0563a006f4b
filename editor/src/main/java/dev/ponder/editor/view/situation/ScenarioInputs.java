package dev.ponder.editor.view.situation;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.design.Input;
import dev.ponder.editor.edit.SituationEdits;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Form;
import dev.ponder.editor.view.kit.LineList;
import dev.ponder.editor.view.kit.ValueControls;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.program.InputType;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.Value;
import java.awt.Font;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;

/** The controls for a scenario's values: the inputs, the character and the targets. */
@SuppressWarnings("serial")
final class ScenarioInputs extends Form {
    private static final int OPEN_TARGETS = 3;
    private static final int TARGETS_A_PAGE = 50;
    private static final int NAME_WIDTH = 108;

    private final transient Workspace workspace;
    private final InputFilter filter;

    /** Which targets the user has expanded or collapsed, by index. By default the first few are expanded. */
    private final transient Map<Integer, Boolean> folds = new HashMap<>();

    private transient Set<Input> inUse = Set.of();
    private boolean characterOpen;
    private int targetsListed = TARGETS_A_PAGE;

    ScenarioInputs(Workspace workspace, InputFilter filter) {
        super(workspace);
        this.workspace = workspace;
        this.filter = filter;
    }

    @Override
    protected Object shape(EditorState state) {
        inUse = state.inputsInUse();
        return List.of(
                filter.inputs(state, false),
                filter.inputs(state, true),
                state.situation().targets().size(),
                hasTargets(state),
                Map.copyOf(folds),
                characterOpen,
                targetsListed,
                state.design().inputs().isEmpty());
    }

    @Override
    protected void build(Bindings bind) {
        EditorState state = bind.state();
        setLayout(new MigLayout(
                "insets 0 13 6 8, gap 4 2, fillx, wrap 2, hidemode 3",
                "[" + NAME_WIDTH + "!,fill][0:0,grow,fill]",
                ""));
        if (state.design().inputs().isEmpty()) {
            add(
                    bind.paragraph("No inputs", "muted", () -> "Each input that you add gets a control here."),
                    "span, gapy 4 4");
        }
        addInputs(bind, SituationEdits.OWN);
        JButton character = fold("Character", characterOpen, () -> characterOpen = !characterOpen);
        bind.always(() -> character.setText(
                "CHARACTER   " + CharacterRows.summary(bind.state().situation())));
        add(character, "span, wmin 0, pad 0 -5 0 0, gaptop 5, h 22!");
        if (characterOpen) {
            CharacterRows.addTo(this, bind);
        }
        if (hasTargets(state)) {
            addTargets(bind);
        }
    }

    private static boolean hasTargets(EditorState state) {
        return !state.situation().targets().isEmpty()
                || state.design().inputs().stream().anyMatch(Input::belongsToTarget)
                || state.design().tasks().stream()
                        .anyMatch(task -> !task.settings().targets().isEmpty());
    }

    private void addInputs(Bindings bind, int target) {
        for (Input input : filter.inputs(bind.state(), target != SituationEdits.OWN)) {
            String tip = input.note().isEmpty() ? input.name() : input.name() + ": " + input.note();
            JLabel label = Controls.withTip(Controls.label(input.stateName(), ""), tip);
            bind.always(() -> Controls.styled(label, inUse.contains(input) ? "strong" : "soft"));
            // A name that is too long for the column takes room from its own slider only.
            int width = getFontMetrics(label.getFont().deriveFont(Font.BOLD)).stringWidth(input.stateName()) + 2;
            boolean overflows = width > UIScale.scale(NAME_WIDTH);
            add(label, overflows ? "span, split 2, growx 0, w 0:%spx:%spx".formatted(width, width) : "wmin 0");
            Supplier<State> values = () -> SituationEdits.state(bind.state().situation(), target);
            Supplier<Value> getter =
                    () -> input.interpret(values.get().get(input.stateName())).value();
            Consumer<Value> setter =
                    value -> workspace.trySituation(it -> SituationEdits.withValue(it, target, input, value));
            JPanel controls = ValueControls.of(bind, input, controlName(input, target), getter, setter);
            add(controls, overflows ? "w min:min:, growx, wrap" : "");
        }
    }

    private static String controlName(Input input, int target) {
        return target == SituationEdits.OWN ? input.name() : input.name() + " " + (target + 1);
    }

    private void addTargets(Bindings bind) {
        int count = bind.state().situation().targets().size();
        add(Controls.heading(count == 0 ? "No targets" : "Targets"), "span, split 2, wmin 0, growx, gaptop 3");
        JButton more = Controls.opener(
                "+ target", "link", button -> TargetHeading.chooseKind(workspace, button, false, this::newTarget));
        more.setEnabled(count < Situation.MAX_TARGETS);
        Controls.withTip(more, "Add something that goals with targets can be aimed at.");
        add(more, "growx 0, h 22!, gaptop 3, wrap");
        for (int i = 0; i < Math.min(count, targetsListed); i++) {
            int position = i;
            boolean open = folds.getOrDefault(position, position < OPEN_TARGETS);
            JButton fold = fold("Target " + (position + 1), open, () -> folds.put(position, !open));
            add(TargetHeading.of(bind, position, fold), "span, pad 0 -5 0 0");
            if (open) {
                addInputs(bind, position);
            }
        }
        if (count > targetsListed) {
            add(
                    Controls.button((count - targetsListed) + " more targets", "link", () -> {
                        targetsListed += TARGETS_A_PAGE;
                        refresh();
                    }),
                    "span");
        }
    }

    private JButton fold(String name, boolean open, Runnable flip) {
        JButton fold = Controls.button(name, "quiet heading", () -> {
            flip.run();
            refresh();
        });
        fold.setText("");
        fold.setIcon(Controls.icon(10, 10, (owner, g) -> LineList.chevron(g, 4, 5, open)));
        fold.setHorizontalAlignment(SwingConstants.LEADING);
        return fold;
    }

    /** Adds a target, and goes to its first value. */
    private void newTarget(String kind) {
        int position = workspace.now().situation().targets().size();
        folds.put(position, true);
        workspace.trySituation(situation -> SituationEdits.withNewTarget(situation, kind));
        focus(filter.inputs(workspace.now(), true).stream()
                .findFirst()
                .map(input -> controlName(input, position) + (input.type() == InputType.VECTOR ? " x" : ""))
                .orElse("Target id " + (position + 1)));
    }
}
