package dev.ponder.editor.view.page;

import dev.ponder.design.Catalog;
import dev.ponder.design.Condition;
import dev.ponder.design.Design;
import dev.ponder.design.Effect;
import dev.ponder.design.Input;
import dev.ponder.design.Task;
import dev.ponder.design.TaskRules;
import dev.ponder.editor.edit.ConditionEdits;
import dev.ponder.editor.edit.InputExpressionEdits;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.view.curve.InputExpressionFields;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.EditedEntry;
import dev.ponder.editor.view.kit.InlineRow;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.program.InputType;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javax.swing.JButton;
import javax.swing.JPanel;

/** A task's conditions and effects, a sentence each. */
final class RuleRows {
    /**
     * One of a contract's lists.
     *
     * @param key its key in the file
     * @param lead the words that its first sentence starts with
     */
    private record Part<T>(
            String key,
            String noun,
            String lead,
            String tip,
            Function<TaskRules, List<T>> getter,
            BiFunction<TaskRules, List<T>, TaskRules> setter) {}

    private static final List<Part<Condition>> CONDITIONS = List.of(
            new Part<>(
                    "pre",
                    "Precondition",
                    "Starts if",
                    "What must hold when it starts. The planner adds helpers to bring that about.",
                    TaskRules::pre,
                    TaskRules::withPre),
            new Part<>(
                    "while",
                    "While Condition",
                    "Runs while",
                    "What must hold all the time it runs. It fails as soon as that is no longer so.",
                    TaskRules::during,
                    TaskRules::withDuring),
            new Part<>(
                    "post",
                    "Postcondition",
                    "Done when",
                    "What must hold when it ends, or it has failed. The planner takes it as a promise, and can use the task as a helper to get it.",
                    TaskRules::post,
                    TaskRules::withPost));
    private static final Part<Effect> EFFECTS = new Part<>(
            "effect",
            "Effect",
            "Afterwards",
            "A change that the planner should predict. Only the game changes real values.",
            TaskRules::effects,
            TaskRules::withEffects);
    private static final Map<String, String> LEAD_INS =
            Map.of("To", "to", "Seen from", "seen from", "Period", "wrapping at");

    private final EditedEntry<Task> task;
    private final Bindings bind;
    private final JPanel rows = Controls.panel("insets 0, gap 4 6, fillx", "[82::][0:0,grow,fill][]0[]", "");
    private final JPanel adders = Controls.panel("insets 0, gap 2 0, nogrid", "", "");

    private int rowCount;

    private RuleRows(EditedEntry<Task> task) {
        this.task = task;
        bind = task.bind();
    }

    static Object shape(Catalog catalog, TaskRules rules) {
        return List.of(
                CONDITIONS.stream()
                        .map(part -> part.getter().apply(rules).stream()
                                .map(it -> List.of(
                                        InputExpressionFields.shape(catalog, it.expression()),
                                        it.expression().period() != null))
                                .toList())
                        .toList(),
                rules.effects().stream()
                        .map(effect -> catalog.input(effect.input()))
                        .toList());
    }

    /** Adds the sentences to a page, and returns the row of links under them that add more. */
    static JPanel addTo(Page page, EditedEntry<Task> task) {
        RuleRows rules = new RuleRows(task);
        rules.adders.add(Controls.label("Add", "caption"));
        CONDITIONS.forEach(rules::addConditions);
        rules.addEffects();
        if (rules.rows.getComponentCount() > 0) {
            page.add(rules.rows, "gaptop 16");
        }
        page.add(rules.adders);
        return rules.adders;
    }

    private Catalog catalog() {
        return bind.state().catalog();
    }

    private void addConditions(Part<Condition> part) {
        for (int i = 0; i < entries(part).size(); i++) {
            int position = i;
            Supplier<Condition> condition = () -> entries(part).get(position);
            Consumer<UnaryOperator<Condition>> change = edit -> change(part, position, edit);
            Input compared = ConditionEdits.compared(condition.get().expression(), catalog());
            boolean wraps = condition.get().expression().period() != null;
            InlineRow phrase = startRow(part, position);
            RuleFields.addCondition(phrase, bind, condition, change);
            if (compared.type() == InputType.NUMBER) {
                rows.add(
                        Controls.withTip(
                                Controls.iconButton(
                                        StatusIcons::clock,
                                        phrase.getName() + " wraps",
                                        () -> change.accept(it -> ConditionEdits.togglePeriod(it, catalog()))),
                                wraps
                                        ? "Stop wrapping the value round."
                                        : "Wrap the value round first, for clocks and headings."),
                        "top, h 26!");
            }
            endRow(part, position);
        }
        addAdder(
                part,
                ConditionEdits::readable,
                input -> ConditionEdits.starting(InputExpressionEdits.of(input, catalog()), catalog()));
    }

    private void addEffects() {
        for (int i = 0; i < entries(EFFECTS).size(); i++) {
            int position = i;
            RuleFields.addEffect(
                    startRow(EFFECTS, position),
                    bind,
                    () -> entries(EFFECTS).get(position),
                    edit -> change(EFFECTS, position, edit));
            endRow(EFFECTS, position);
        }
        addAdder(EFFECTS, ConditionEdits::changeable, ConditionEdits::effectOn);
    }

    private InlineRow startRow(Part<?> part, int position) {
        InlineRow phrase = new InlineRow(NewEntries.capitalised(part.key()) + " " + (position + 1), LEAD_INS);
        rows.add(
                Controls.withTip(
                        Controls.label(position == 0 ? part.lead() : "and", "muted"), part.noun() + ". " + part.tip()),
                "top, h 26!");
        rows.add(phrase, "top");
        return phrase;
    }

    private <T> void endRow(Part<T> part, int position) {
        rows.add(
                Controls.iconButton(
                        StatusIcons::cross,
                        "Remove " + part.key() + " " + (position + 1),
                        () -> edit("Remove", part, list -> Page.replaced(list, position, null))),
                "cell 3 " + rowCount++ + ", top, h 26!, wrap");
    }

    private <T> void addAdder(Part<T> part, Function<Design, List<Input>> inputs, Function<Input, T> starting) {
        JButton link = Controls.opener(part.noun().toLowerCase(Locale.ROOT), "link", button -> {
            List<Picker.Choice> choices = inputs.apply(bind.state().design()).stream()
                    .map(input -> new Picker.Choice(
                            input.name(),
                            input.type().word(),
                            () -> edit("Add", part, list -> Page.replaced(list, list.size(), starting.apply(input)))))
                    .toList();
            Picker.show(
                    button,
                    choices.isEmpty() ? List.of(new Picker.Choice("Add an input first", "", () -> {})) : choices,
                    false);
        });
        adders.add(Controls.withTip(Controls.named(link, "Add " + part.key()), part.tip()), "wmin 0");
    }

    private <T> List<T> entries(Part<T> part) {
        return part.getter().apply(task.get().rules());
    }

    private <T> void change(Part<T> part, int position, UnaryOperator<T> change) {
        edit("Change", part, list -> Page.replaced(list, position, change.apply(list.get(position))));
    }

    private <T> void edit(String verb, Part<T> part, UnaryOperator<List<T>> change) {
        task.edit(
                verb + " " + part.noun(),
                it -> it.withRules(part.setter()
                        .apply(it.rules(), change.apply(part.getter().apply(it.rules())))));
    }
}
