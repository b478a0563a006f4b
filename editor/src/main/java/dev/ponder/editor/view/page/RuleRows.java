package dev.ponder.editor.view.page;

import dev.ponder.design.Catalog;
import dev.ponder.design.Condition;
import dev.ponder.design.Design;
import dev.ponder.design.Effect;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpression;
import dev.ponder.design.TaskRules;
import dev.ponder.editor.edit.ConditionEdits;
import dev.ponder.editor.edit.InputExpressionEdits;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.edit.NewFormulas;
import dev.ponder.editor.view.curve.InputExpressionFields;
import dev.ponder.editor.view.formula.NewFormulaChoice;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Editable;
import dev.ponder.editor.view.kit.InlineRow;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.program.InputType;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** The rows that edit a task's conditions and effects, each laid out as a sentence. */
final class RuleRows {
    /**
     * One kind of rule: preconditions, while conditions, postconditions or effects.
     *
     * @param key its key in the file
     * @param lead the words that its first sentence starts with
     */
    private record RuleKind<T>(
            String key,
            String noun,
            String lead,
            String tip,
            Function<TaskRules, List<T>> getter,
            BiFunction<TaskRules, List<T>, TaskRules> setter) {}

    private static final List<RuleKind<Condition>> CONDITIONS = List.of(
            new RuleKind<>(
                    "pre",
                    "Precondition",
                    "Starts if",
                    "What must hold when it starts. The planner adds helpers to bring that about.",
                    TaskRules::pre,
                    TaskRules::withPre),
            new RuleKind<>(
                    "while",
                    "While Condition",
                    "Runs while",
                    "What must hold all the time it runs. It fails as soon as that is no longer so.",
                    TaskRules::during,
                    TaskRules::withDuring),
            new RuleKind<>(
                    "post",
                    "Postcondition",
                    "Done when",
                    "What must hold when it ends, or it has failed. The planner takes it as a promise, and can use the task as a helper to get it.",
                    TaskRules::post,
                    TaskRules::withPost));
    private static final RuleKind<Effect> EFFECTS = new RuleKind<>(
            "effect",
            "Effect",
            "Afterwards",
            "A change that the planner should predict. Only the game changes real values.",
            TaskRules::effects,
            TaskRules::withEffects);
    private static final Map<String, String> LEAD_INS =
            Map.of("To", "to", "Seen from", "seen from", "Period", "wrapping at");

    private final Editable<TaskRules> rules;
    private final JPanel rows = Controls.panel("insets 0, gap 4 6, fillx", "[82::][0:0,grow,fill][]0[]", "");
    private final JPanel addLinks = Controls.panel("insets 0, gap 2 0, nogrid", "", "");

    private int rowCount;

    private RuleRows(Editable<TaskRules> rules) {
        this.rules = rules;
    }

    static Object shape(Catalog catalog, TaskRules rules) {
        Function<Condition, Object> shape = it -> List.of(
                InputExpressionFields.shape(catalog, it.expression()),
                it.expression().inputs().stream().map(catalog::input).toList(),
                it.expression().period() != null);
        return List.of(
                CONDITIONS.stream()
                        .map(kind ->
                                kind.getter().apply(rules).stream().map(shape).toList())
                        .toList(),
                rules.effects().stream().map(Effect::input).map(catalog::input).toList());
    }

    /** Adds the sentences to a page, and returns the row of links under them that add more. */
    static JPanel addTo(Page page, Editable<TaskRules> rules) {
        RuleRows section = new RuleRows(rules);
        section.addLinks.add(Controls.label("Add", "caption"));
        CONDITIONS.forEach(section::addConditions);
        section.addEffects();
        if (section.rowCount > 0) {
            page.add(section.rows, "gaptop 16");
        }
        page.add(section.addLinks);
        return section.addLinks;
    }

    private Catalog catalog() {
        return rules.bind().state().catalog();
    }

    private void addConditions(RuleKind<Condition> kind) {
        for (int i = 0; i < entries(kind).size(); i++) {
            Editable<Condition> condition = entry(kind, i);
            InputExpression expression = condition.get().expression();
            InlineRow row = startRow(kind, i);
            RuleFields.addCondition(row, condition);
            if (ConditionEdits.compared(expression, catalog()).type() == InputType.NUMBER) {
                Runnable toggle = () -> condition.set(kind.noun(), it -> ConditionEdits.togglePeriod(it, catalog()));
                JButton wrap = Controls.iconButton(StatusIcons::clock, row.getName() + " wraps", toggle);
                String tip = expression.period() != null
                        ? "Stop wrapping the value round."
                        : "Wrap the value round first, for clocks and headings.";
                rows.add(Controls.withTip(wrap, tip), "top, h 26!");
            }
            endRow(kind, i);
        }
        Workspace workspace = rules.bind().workspace();
        BiFunction<TaskRules, Condition, TaskRules> append = (it, condition) ->
                kind.setter().apply(it, EditedList.copy(kind.getter().apply(it), all -> all.add(condition)));
        Picker.Choice formula = NewFormulaChoice.of(
                workspace,
                design -> NewFormulas.addCondition(design, workspace.now().selection(), append));
        addLink(
                kind,
                ConditionEdits::readable,
                input -> ConditionEdits.starting(InputExpressionEdits.of(input, catalog()), catalog()),
                List.of(formula));
    }

    private void addEffects() {
        for (int i = 0; i < entries(EFFECTS).size(); i++) {
            RuleFields.addEffect(startRow(EFFECTS, i), entry(EFFECTS, i));
            endRow(EFFECTS, i);
        }
        addLink(EFFECTS, ConditionEdits::changeable, ConditionEdits::effectOn, List.of());
    }

    private InlineRow startRow(RuleKind<?> kind, int position) {
        InlineRow row = new InlineRow(NewEntries.capitalised(kind.key()) + " " + (position + 1), LEAD_INS);
        JLabel lead = Controls.label(position == 0 ? kind.lead() : "and", "muted");
        rows.add(Controls.withTip(lead, kind.noun() + ". " + kind.tip()), "top, h 26!");
        rows.add(row, "top");
        return row;
    }

    private <T> void endRow(RuleKind<T> kind, int position) {
        Runnable remove = () -> entries(kind).remove("Remove " + kind.noun(), position);
        JButton button = Controls.iconButton(StatusIcons::cross, "Remove " + kind.key() + " " + (position + 1), remove);
        rows.add(button, "cell 3 " + rowCount++ + ", top, h 26!, wrap");
    }

    private <T> void addLink(
            RuleKind<T> kind,
            Function<Design, List<Input>> inputs,
            Function<Input, T> starting,
            List<Picker.Choice> more) {
        JButton link = Controls.opener(kind.noun().toLowerCase(Locale.ROOT), "link", button -> {
            List<Picker.Choice> choices = inputs.apply(rules.bind().state().design()).stream()
                    .map(input -> new Picker.Choice(
                            input.name(),
                            input.type().word(),
                            () -> entries(kind).add("Add " + kind.noun(), starting.apply(input))))
                    .toList();
            List<Picker.Choice> none = List.of(new Picker.Choice("Add an input first", "", () -> {}));
            Picker.show(
                    button,
                    Stream.concat((choices.isEmpty() ? none : choices).stream(), more.stream())
                            .toList(),
                    false);
        });
        addLinks.add(Controls.withTip(Controls.named(link, "Add " + kind.key()), kind.tip()), "wmin 0");
    }

    private <T> EditedList<T> entries(RuleKind<T> kind) {
        return new EditedList<>(rules.part(kind.getter(), kind.setter()));
    }

    private <T> Editable<T> entry(RuleKind<T> kind, int position) {
        return entries(kind).item(position).withUndoName("Change " + kind.noun());
    }
}
