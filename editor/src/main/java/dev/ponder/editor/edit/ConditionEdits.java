package dev.ponder.editor.edit;

import dev.ponder.design.Catalog;
import dev.ponder.design.Condition;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.InputCondition;
import dev.ponder.design.InputEffect;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Measure;
import dev.ponder.design.Task;
import dev.ponder.design.TaskRules;
import dev.ponder.program.Comparison;
import dev.ponder.program.InputType;
import dev.ponder.situation.Value;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** Creates and changes conditions and effects so that they stay valid for their input's type. */
public final class ConditionEdits {
    private ConditionEdits() {}

    /** Returns the inputs that a condition can read: all but a choice with no options. */
    public static List<Input> readable(Design design) {
        return design.inputs().stream()
                .filter(input ->
                        input.type() != InputType.CHOICE || !input.options().isEmpty())
                .toList();
    }

    /** Returns the inputs that an effect can change. */
    public static List<Input> changeable(Design design) {
        return readable(design).stream()
                .filter(input -> input.type() != InputType.PREDICATE && !input.isDerived())
                .toList();
    }

    /** Returns an input that describes the expression's value. A measure or an unknown input gives a number. */
    public static Input compared(InputExpression expression, Catalog catalog) {
        Input input = catalog.input(expression.input());
        return input != null && (expression.measure() == null || input.type() != InputType.VECTOR)
                ? input
                : new Input(expression.label(), InputType.NUMBER)
                        .withUnit(PlotRange.of(expression, catalog).unit());
    }

    public static List<Comparison> comparisons(Input compared) {
        return Arrays.stream(Comparison.values())
                .filter(op -> compared.type() == InputType.NUMBER || !op.needsOrder())
                .toList();
    }

    /** Returns a default condition: a small distance or angle, at least the midpoint for another number, or else equality. */
    public static InputCondition starting(InputExpression expression, Catalog catalog) {
        Input compared = compared(expression, catalog);
        if (compared.type() != InputType.NUMBER) {
            return new InputCondition(expression, Comparison.EQUAL, firstValue(compared));
        }
        PlotRange axis = PlotRange.of(expression, catalog);
        return expression.measure() != null && expression.measure().needsTo()
                ? new InputCondition(
                        expression,
                        Comparison.BELOW,
                        new Value.Scalar(
                                PlotRange.roundStep(axis.length() / (expression.measure() == Measure.ANGLE ? 8 : 40))))
                : new InputCondition(
                        expression,
                        Comparison.AT_LEAST,
                        new Value.Scalar(PlotRange.snap(axis.at(0.5), PlotRange.roundStep(axis.length() / 10))));
    }

    /** Changes a condition's input expression, and keeps the comparison if it still applies. */
    public static InputCondition withExpression(InputCondition condition, InputExpression expression, Catalog catalog) {
        Input compared = compared(expression, catalog);
        boolean keeps = expression.measure() == condition.expression().measure()
                && comparisons(compared).contains(condition.op())
                && suits(compared, condition.value());
        return keeps ? condition.withExpression(expression) : starting(expression, catalog);
    }

    /** Applies a change to each of a task's conditions that is not written as a formula. */
    static Task changeAll(Task task, UnaryOperator<InputCondition> ofCompared) {
        TaskRules rules = task.rules();
        UnaryOperator<Condition> change = it -> it instanceof InputCondition compared ? ofCompared.apply(compared) : it;
        return task.withRules(rules.withPre(rules.pre().stream().map(change).toList())
                .withInvariants(rules.invariants().stream().map(change).toList())
                .withPost(rules.post().stream().map(change).toList()));
    }

    /** Gives a condition on a number the period that its range suggests, or takes its period away. */
    public static InputCondition togglePeriod(InputCondition condition, Catalog catalog) {
        InputExpression expression = condition.expression();
        return condition.withExpression(expression.withPeriod(
                expression.period() == null ? PlotRange.of(expression, catalog).length() : null));
    }

    /** Returns a default effect, which adds 1 to a number and sets any other input. */
    public static InputEffect effectOn(Input input) {
        return new InputEffect(input.name(), input.type() == InputType.NUMBER, firstValue(input));
    }

    /** Changes an effect's input, and keeps the value if it still applies. */
    public static InputEffect redirected(InputEffect effect, Input input) {
        return suits(input, effect.value()) && (!effect.adds() || input.type() == InputType.NUMBER)
                ? effect.withInput(input.name())
                : effectOn(input);
    }

    /** Makes an effect add or set. Only a finite number can be added. */
    public static InputEffect adding(InputEffect effect, boolean adds) {
        boolean addable = effect.value() instanceof Value.Scalar amount && Double.isFinite(amount.number());
        return new InputEffect(effect.input(), adds, adds && !addable ? new Value.Scalar(1) : effect.value());
    }

    static boolean suits(Input input, Value value) {
        return !(value instanceof Value.Unknown)
                && input.interpret(value).value().getClass() == value.getClass();
    }

    private static Value firstValue(Input input) {
        return switch (input.type()) {
            case NUMBER -> new Value.Scalar(1);
            case BOOLEAN, PREDICATE -> InputCondition.TRUE;
            case CHOICE, VECTOR -> input.withDefaultValue(null).interpret(null).value();
        };
    }
}
