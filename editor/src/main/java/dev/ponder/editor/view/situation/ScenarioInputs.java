package dev.ponder.editor.view.situation;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.editor.edit.KindInputs;
import dev.ponder.editor.edit.SituationEdits;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Form;
import dev.ponder.editor.view.kit.LineList;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.program.InputType;
import dev.ponder.situation.Situation;
import dev.ponder.situation.TargetState;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;

/** The controls for a scenario's values: the inputs, the character and the targets. */
@SuppressWarnings("serial")
final class ScenarioInputs extends Form {
    private static final int OPEN_TARGETS = 3;
    private static final int TARGETS_A_PAGE = 50;

    /**
     * The rows of a target that is expanded.
     *
     * @param hidden how many inputs are left out because only other kinds use them
     */
    private record TargetRows(List<Input> inputs, int hidden, boolean hasTaken) {}

    private final transient Workspace workspace;
    private final InputFilter filter;

    /** Which targets the user has expanded or collapsed, by index. By default the first few are expanded. */
    private final transient Map<Integer, Boolean> folds = new HashMap<>();

    /** The targets that also show the inputs of other kinds. */
    private final transient Set<Integer> showingAll = new HashSet<>();

    private transient KindInputs kindInputs = new KindInputs(new Catalog(Design.EMPTY));
    private boolean characterOpen;
    private int targetsListed = TARGETS_A_PAGE;

    ScenarioInputs(Workspace workspace, InputFilter filter) {
        super(workspace);
        this.workspace = workspace;
        this.filter = filter;
    }

    @Override
    protected Object shape(EditorState state) {
        return List.of(
                filter.inputs(state, false),
                TraitSwitches.names(state),
                BaseMarks.base(state) == null,
                state.situation().targets().size(),
                openTargets(state),
                hasTargets(state),
                characterOpen,
                targetsListed,
                state.design().inputs().isEmpty());
    }

    @Override
    protected void build(Bindings bind) {
        EditorState state = bind.state();
        setLayout(new MigLayout(
                "insets 0 13 6 8, gap 4 2, fillx, wrap 2, hidemode 3",
                "[" + InputRows.NAME_WIDTH + "!,fill][0:0,grow,fill]",
                ""));
        if (state.design().inputs().isEmpty()) {
            add(
                    bind.paragraph("No inputs", "muted", () -> "Each input that you add gets a control here."),
                    "span, gapy 4 4");
        }
        BaseMarks marks = new BaseMarks(bind);
        InputRows rows = new InputRows(this, bind, marks);
        filter.inputs(state, false).forEach(input -> rows.addInput(input, SituationEdits.OWN));
        TraitSwitches.addTo(this, bind, marks);
        JButton character = fold("Character", characterOpen, () -> characterOpen = !characterOpen);
        bind.always(() -> character.setText(
                "CHARACTER   " + CharacterRows.summary(bind.state().situation())));
        add(character, "span, wmin 0, pad 0 -5 0 0, gaptop 5, h 22!");
        if (characterOpen) {
            CharacterRows.addTo(rows, bind);
        }
        if (hasTargets(state)) {
            addTargets(bind, rows, marks);
        }
    }

    private static boolean hasTargets(EditorState state) {
        return !state.situation().targets().isEmpty()
                || !state.design().kinds().isEmpty()
                || state.design().inputs().stream().anyMatch(Input::belongsToTarget)
                || state.design().tasks().stream()
                        .anyMatch(task -> !task.targets().isEmpty())
                || KindInputs.anyAggregate(state.catalog());
    }

    private Map<Integer, TargetRows> openTargets(EditorState state) {
        List<TargetState> targets = state.situation().targets();
        if (targets.isEmpty()) {
            return Map.of();
        }
        kindInputs = kindInputs.following(state.catalog());
        List<Input> inputs = filter.inputs(state, true);
        Map<Integer, TargetRows> open = new HashMap<>();
        for (int i = 0; i < Math.min(targets.size(), targetsListed); i++) {
            TargetState target = targets.get(i);
            if (folds.getOrDefault(i, i < OPEN_TARGETS)) {
                List<Input> shown =
                        kindInputs.listedFor(target, inputs, showingAll.contains(i) || filter.isFiltering());
                open.put(i, new TargetRows(shown, inputs.size() - shown.size(), canBeTaken(state.catalog(), target)));
            }
        }
        return open;
    }

    private static boolean canBeTaken(Catalog catalog, TargetState target) {
        return SituationEdits.isTaken(catalog, target)
                || catalog.design().tasks().stream().anyMatch(task -> task.claims() && task.takes(target.kind()));
    }

    private void addTargets(Bindings bind, InputRows rows, BaseMarks marks) {
        int count = bind.state().situation().targets().size();
        add(Controls.heading(count == 0 ? "No targets" : "Targets"), "span, split 2, wmin 0, growx, gaptop 3");
        JButton more = Controls.opener(
                "+ target", "link", button -> TargetHeading.chooseKind(workspace, button, false, this::newTarget));
        more.setEnabled(count < Situation.MAX_TARGETS);
        Controls.withTip(more, "Add something that goals with targets can be aimed at.");
        add(more, "growx 0, h 22!, gaptop 3, wrap");
        Map<Integer, TargetRows> openTargets = openTargets(bind.state());
        for (int i = 0; i < Math.min(count, targetsListed); i++) {
            int position = i;
            TargetRows open = openTargets.get(position);
            JButton fold = fold("Target " + (position + 1), open != null, () -> folds.put(position, open == null));
            add(TargetHeading.of(bind, position, fold, marks), "span, pad 0 -5 0 0");
            if (open != null) {
                addTarget(rows, position, open);
            }
        }
        if (count > targetsListed) {
            addLink((count - targetsListed) + " more targets", () -> targetsListed += TARGETS_A_PAGE);
        }
    }

    private void addTarget(InputRows rows, int position, TargetRows shown) {
        shown.inputs().forEach(input -> rows.addInput(input, position));
        if (shown.hasTaken()) {
            rows.addTaken(position);
        }
        if (shown.hidden() > 0) {
            JButton more = addLink(
                    shown.hidden() + (shown.hidden() == 1 ? " more input" : " more inputs"),
                    () -> showingAll.add(position));

            Controls.withTip(
                    Controls.named(more, "More inputs " + (position + 1)),
                    "Show the inputs that only other kinds use.");
        }
    }

    private JButton addLink(String text, Runnable change) {
        JButton link = Controls.button(text, "link", () -> {
            change.run();
            refresh();
        });
        add(link, "span, growx 0, left, pad 0 -5 0 0, h 18!");
        return link;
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
        showingAll.remove(position);
        workspace.trySituation(situation -> SituationEdits.withNewTarget(situation, kind));
        focus(Stream.ofNullable(openTargets(workspace.now()).get(position))
                .flatMap(rows -> rows.inputs().stream())
                .filter(input -> !input.isDerived())
                .findFirst()
                .map(input -> InputRows.controlName(input, position) + (input.type() == InputType.VECTOR ? " x" : ""))
                .orElse("Target id " + (position + 1)));
    }
}
