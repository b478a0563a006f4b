package dev.ponder.editor.view.page;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Condition;
import dev.ponder.design.Input;
import dev.ponder.design.InputCondition;
import dev.ponder.design.InputEffect;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.edit.ConditionEdits;
import dev.ponder.editor.view.curve.InputExpressionFields;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Editable;
import dev.ponder.editor.view.kit.InlineRow;
import dev.ponder.program.Comparison;
import dev.ponder.program.InputType;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JButton;

/** The words and controls in the sentence of one condition or effect. */
final class RuleFields {
    private RuleFields() {}

    static void addCondition(InlineRow row, Editable<InputCondition> condition) {
        Supplier<Catalog> catalog = () -> condition.bind().state().catalog();
        Input compared = ConditionEdits.compared(condition.get().expression(), catalog.get());
        InputExpressionFields expression = new InputExpressionFields(
                row,
                condition.part(
                        InputCondition::expression,
                        (it, read) -> ConditionEdits.withExpression(it, read, catalog.get())));
        expression.addSource(true);
        if (condition.get().expression().period() != null) {
            expression.addPeriod();
        }
        Supplier<List<Comparison>> ops = () -> ConditionEdits.comparisons(compared);
        row.field(
                condition.choice("Comparison", ops, RuleFields::verb, InputCondition::op, InputCondition::withOp),
                "A condition on an unknown value never holds.");
        ConstantFields.addTo(row, compared, condition.part(InputCondition::value, InputCondition::withValue));
        condition.get().expression().inputs().stream()
                .distinct()
                .forEach(name -> addFormulaLink(row, condition.bind(), name));
    }

    /** Adds a link to a derived input, which shows its formula. */
    private static void addFormulaLink(InlineRow row, Bindings bind, String name) {
        Place place = new Place(Section.INPUT, bind.state().catalog().indexOf(Section.INPUT, name));
        if (place.index() >= 0 && bind.state().design().at(place) instanceof Input input && input.isDerived()) {
            JButton link = Controls.button(
                    "= " + input.formula(), "link", () -> bind.workspace().select(place));
            row.add(Controls.withTip(
                    Controls.named(link, row.getName() + " formula"), input.name() + " = " + input.formula()));
        }
    }

    static void addEffect(InlineRow row, Editable<InputEffect> effect) {
        Supplier<Catalog> catalog = () -> effect.bind().state().catalog();
        Input input = ConditionEdits.compared(new InputExpression(effect.get().input()), catalog.get());
        Supplier<List<String>> names =
                () -> ConditionEdits.changeable(effect.bind().state().design()).stream()
                        .map(Input::name)
                        .toList();
        BiFunction<InputEffect, String, InputEffect> redirect = (it, name) ->
                ConditionEdits.redirected(it, requireNonNull(catalog.get().input(name)));
        row.field(effect.nameChoice("Input", names, InputEffect::input, redirect), "What it changes.");
        List<Boolean> kinds = input.type() == InputType.NUMBER ? List.of(true, false) : List.of(false);
        Function<Boolean, String> verb = adds -> adds ? "changes by" : "becomes";
        row.field(
                effect.choice("Change", () -> kinds, verb, InputEffect::adds, ConditionEdits::adding),
                "A number can be set, or added to; a negative amount takes away.");
        ConstantFields.addTo(row, input, effect.part(InputEffect::value, InputEffect::withValue));
    }

    static String inWords(Condition written) {
        if (!(written instanceof InputCondition condition)) {
            return written.label();
        }
        String read = condition.expression().label();
        return condition.op() == Comparison.EQUAL && condition.value().equals(InputCondition.TRUE)
                ? read
                : read + " " + verb(condition.op()) + " " + condition.value().text();
    }

    private static String verb(Comparison op) {
        return switch (op) {
            case BELOW -> "is below";
            case AT_MOST -> "is at most";
            case EQUAL -> "is";
            case UNEQUAL -> "is not";
            case AT_LEAST -> "is at least";
            case ABOVE -> "is above";
        };
    }
}
