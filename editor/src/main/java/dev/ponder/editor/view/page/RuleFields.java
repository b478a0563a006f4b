package dev.ponder.editor.view.page;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Condition;
import dev.ponder.design.Effect;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpression;
import dev.ponder.editor.edit.ConditionEdits;
import dev.ponder.editor.view.curve.InputExpressionFields;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.InlineRow;
import dev.ponder.program.Comparison;
import dev.ponder.program.InputType;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The words and controls of one condition or effect. */
final class RuleFields {
    private RuleFields() {}

    static void addCondition(
            InlineRow phrase, Bindings bind, Supplier<Condition> condition, Consumer<UnaryOperator<Condition>> change) {
        Input compared = ConditionEdits.compared(
                condition.get().expression(), bind.state().catalog());
        InputExpressionFields expression = new InputExpressionFields(
                bind,
                phrase,
                () -> condition.get().expression(),
                read -> change.accept(it ->
                        ConditionEdits.withExpression(it, read, bind.state().catalog())));
        expression.addSource(true);
        if (condition.get().expression().period() != null) {
            expression.addPeriod();
        }
        phrase.field(
                bind.choice(
                        "Comparison",
                        () -> ConditionEdits.comparisons(compared),
                        RuleFields::verb,
                        () -> condition.get().op(),
                        op -> change.accept(it -> it.withOp(op))),
                "A condition on an unknown value never holds.");
        ConstantFields.addTo(
                phrase,
                bind,
                compared,
                () -> condition.get().value(),
                value -> change.accept(it -> it.withValue(value)));
    }

    static void addEffect(
            InlineRow phrase, Bindings bind, Supplier<Effect> effect, Consumer<UnaryOperator<Effect>> change) {
        Input input = ConditionEdits.compared(
                new InputExpression(effect.get().input()), bind.state().catalog());
        phrase.field(
                bind.choice(
                        "Input",
                        () -> ConditionEdits.changeable(bind.state().design()).stream()
                                .map(Input::name)
                                .toList(),
                        name -> name,
                        () -> effect.get().input(),
                        name -> change.accept(it -> ConditionEdits.redirected(
                                it, requireNonNull(bind.state().catalog().input(name))))),
                "What it changes.");
        phrase.field(
                bind.choice(
                        "Change",
                        () -> input.type() == InputType.NUMBER ? List.of(true, false) : List.of(false),
                        adds -> adds ? "changes by" : "becomes",
                        () -> effect.get().adds(),
                        adds -> change.accept(it -> ConditionEdits.adding(it, adds))),
                "A number can be set, or added to; a negative amount takes away.");
        ConstantFields.addTo(
                phrase, bind, input, () -> effect.get().value(), value -> change.accept(it -> it.withValue(value)));
    }

    static String inWords(Condition condition) {
        String read = condition.expression().label();
        return condition.op() == Comparison.EQUAL && condition.value().equals(Condition.TRUE)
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
