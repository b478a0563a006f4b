package dev.ponder.editor.view.page;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Catalog;
import dev.ponder.design.Condition;
import dev.ponder.design.Design;
import dev.ponder.design.Effect;
import dev.ponder.design.FormulaCondition;
import dev.ponder.design.FormulaEffect;
import dev.ponder.design.Input;
import dev.ponder.design.InputCondition;
import dev.ponder.design.InputEffect;
import dev.ponder.design.InputExpression;
import dev.ponder.design.PlacedFormula;
import dev.ponder.design.TaskRules;
import dev.ponder.editor.edit.ConditionEdits;
import dev.ponder.editor.edit.InputExpressionEdits;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.edit.RuleForms;
import dev.ponder.editor.view.curve.InputExpressionFields;
import dev.ponder.editor.view.formula.NewFormulaChoice;
import dev.ponder.editor.view.formula.PlacedFormulaField;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Editable;
import dev.ponder.editor.view.kit.EditedList;
import dev.ponder.editor.view.kit.InlineRow;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.formula.Lexer;
import dev.ponder.formula.Token;
import dev.ponder.program.InputType;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** The rows that edit a task's conditions and effects, each as a sentence of pickers or as text. */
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
                    TaskRules::invariants,
                    TaskRules::withInvariants),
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
    private final JPanel rows = Controls.panel("insets 0, gap 4 6, fillx", "[82::][0:0,grow,fill][]0[]0[]", "");
    private final JPanel addLinks = Controls.panel("insets 0, gap 2 0, nogrid", "", "");

    private int rowCount;

    private RuleRows(Editable<TaskRules> rules) {
        this.rules = rules;
    }

    static Object shape(Catalog catalog, TaskRules rules) {
        Function<Condition, Object> shape = written -> !(written instanceof InputCondition it)
                ? "text"
                : List.of(
                        InputExpressionFields.shape(catalog, it.expression()),
                        it.expression().inputs().stream().map(catalog::input).toList(),
                        it.expression().period() != null);
        return List.of(
                CONDITIONS.stream()
                        .map(kind ->
                                kind.getter().apply(rules).stream().map(shape).toList())
                        .toList(),
                rules.effects().stream()
                        .map(effect -> effect instanceof InputEffect it
                                ? Optional.ofNullable(catalog.input(it.input()))
                                : "text")
                        .toList());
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
            addLead(kind, i);
            if (condition.get() instanceof InputCondition) {
                addPickers(kind, i, condition.part(InputCondition.class::cast, (old, changed) -> changed));
            } else {
                addText(
                        kind,
                        i,
                        PlacedFormula.Role.CONDITION,
                        condition.part(Condition::text, (old, text) -> new FormulaCondition(text)));
            }
            endRow(kind, i, condition.get() instanceof FormulaCondition, it -> RuleForms.other(catalog(), it));
        }
        addLink(
                kind,
                ConditionEdits::readable,
                input -> ConditionEdits.starting(InputExpressionEdits.of(input, catalog()), catalog()),
                typed -> new FormulaCondition(typed.isEmpty() ? "true" : typed));
    }

    private void addPickers(RuleKind<Condition> kind, int position, Editable<InputCondition> condition) {
        InputExpression expression = condition.get().expression();
        InlineRow row = addSentence(kind, position);
        RuleFields.addCondition(row, condition);
        if (ConditionEdits.compared(expression, catalog()).type() == InputType.NUMBER) {
            Runnable toggle = () -> condition.set(kind.noun(), it -> ConditionEdits.togglePeriod(it, catalog()));
            JButton wrap = Controls.iconButton(StatusIcons::clock, row.getName() + " wraps", toggle);
            String tip = expression.period() != null
                    ? "Stop wrapping the value round."
                    : "Wrap the value round first, for clocks and headings.";
            rows.add(Controls.withTip(wrap, tip), "top, h 26!");
        }
    }

    private void addEffects() {
        for (int i = 0; i < entries(EFFECTS).size(); i++) {
            Editable<Effect> effect = entry(EFFECTS, i);
            addLead(EFFECTS, i);
            if (effect.get() instanceof InputEffect) {
                RuleFields.addEffect(
                        addSentence(EFFECTS, i), effect.part(InputEffect.class::cast, (old, changed) -> changed));
            } else {
                addText(
                        EFFECTS,
                        i,
                        PlacedFormula.Role.EFFECT,
                        effect.part(Effect::text, (old, text) -> new FormulaEffect(text)));
            }
            endRow(EFFECTS, i, effect.get() instanceof FormulaEffect, it -> RuleForms.other(catalog(), it));
        }
        addLink(
                EFFECTS,
                ConditionEdits::changeable,
                ConditionEdits::effectOn,
                typed -> new FormulaEffect(typed.isEmpty() ? firstEffect() : typed));
    }

    private String firstEffect() {
        return ConditionEdits.changeable(catalog().design()).stream()
                .findFirst()
                .map(input -> ConditionEdits.effectOn(input).text())
                .orElse("");
    }

    private static String rowName(RuleKind<?> kind, int position) {
        return NewEntries.capitalised(kind.key()) + " " + (position + 1);
    }

    private void addLead(RuleKind<?> kind, int position) {
        JLabel lead = Controls.label(position == 0 ? kind.lead() : "and", "muted");
        rows.add(Controls.withTip(lead, kind.noun() + ". " + kind.tip()), "top, h 26!");
    }

    private InlineRow addSentence(RuleKind<?> kind, int position) {
        InlineRow row = new InlineRow(rowName(kind, position), LEAD_INS);
        rows.add(row, "top");
        return row;
    }

    private void addText(RuleKind<?> kind, int position, PlacedFormula.Role role, Editable<String> text) {
        rows.add(
                new PlacedFormulaField(role).of(rowName(kind, position) + " text", "Change " + kind.noun(), text),
                "top, spanx 2");
    }

    /** Adds the buttons that switch a rule between pickers and text, and that remove it. */
    private <T> void endRow(RuleKind<T> kind, int position, boolean isText, Function<T, @Nullable T> otherForm) {
        Editable<T> rule = entry(kind, position);
        String name = rowName(kind, position);
        JButton form = Controls.iconButton(
                isText ? StatusIcons::pickers : StatusIcons::formula,
                name + (isText ? " as pickers" : " as text"),
                () -> {
                    rules.bind().workspace().commitPendingEdit();
                    rule.set(kind.noun(), it -> requireNonNullElse(otherForm.apply(it), it));
                    PlacedFormulaField.focus(name + " text");
                });
        rules.bind().always(() -> form.setVisible(otherForm.apply(rule.get()) != null));
        rows.add(
                Controls.withTip(form, isText ? "Edit it with pickers." : "Edit it as a formula."),
                "cell 3 " + rowCount + ", top, h 26!, hidemode 0");
        Runnable remove = () -> entries(kind).remove("Remove " + kind.noun(), position);
        JButton button = Controls.iconButton(StatusIcons::cross, "Remove " + kind.key() + " " + (position + 1), remove);
        rows.add(button, "cell 4 " + rowCount++ + ", top, h 26!, wrap");
    }

    /** The list offers each input, and then a rule as text: what has been typed, if that is more than a name. */
    private <T> void addLink(
            RuleKind<T> kind,
            Function<Design, List<Input>> inputs,
            Function<Input, T> starting,
            Function<String, T> fromText) {
        String undoName = "Add " + kind.noun();
        JButton link = Controls.opener(kind.noun().toLowerCase(Locale.ROOT), "link", button -> {
            List<Picker.Choice> choices = inputs.apply(rules.bind().state().design()).stream()
                    .map(input -> new Picker.Choice(input.name(), input.type().word(), () -> {
                        entries(kind).add(undoName, starting.apply(input));
                        PlacedFormulaField.focus(rowName(kind, entries(kind).size() - 1) + " value");
                    }))
                    .toList();
            Picker.show(button, choices, "Search, or type a formula", typed -> {
                boolean isFormula = Lexer.tokens(typed).stream()
                        .anyMatch(token -> token.type() == Token.Type.SYMBOL || token.type() == Token.Type.KEYWORD);
                return List.of(new Picker.Choice(
                        isFormula ? typed : NewFormulaChoice.LABEL, isFormula ? "a formula" : "", () -> {
                            entries(kind).add(undoName, fromText.apply(isFormula ? typed : ""));
                            PlacedFormulaField.focus(rowName(kind, entries(kind).size() - 1) + " text");
                        }));
            });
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
