package dev.ponder.editor.edit;

import dev.ponder.design.Catalog;
import dev.ponder.design.Condition;
import dev.ponder.design.Effect;
import dev.ponder.design.FormulaCondition;
import dev.ponder.design.FormulaEffect;
import dev.ponder.design.Input;
import dev.ponder.design.InputCondition;
import dev.ponder.design.InputEffect;
import dev.ponder.design.InputExpression;
import dev.ponder.design.InputExpressionCheck;
import dev.ponder.design.Measure;
import dev.ponder.design.PlacedFormula;
import dev.ponder.design.TypedFormula;
import dev.ponder.formula.Syntax;
import dev.ponder.program.Comparison;
import dev.ponder.program.InputType;
import dev.ponder.situation.Value;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a condition or an effect from the form that pickers edit into text, and back. Both forms mean the same. */
public final class RuleForms {
    private RuleForms() {}

    /** Returns it in the other form, or null if pickers cannot say it. */
    public static @Nullable Condition other(Catalog catalog, Condition condition) {
        if (condition instanceof InputCondition compared) {
            boolean sound = InputExpressionCheck.mistake(catalog, compared.expression()) == null;
            return new FormulaCondition((sound ? catalog.asDeclared(compared) : compared).text());
        }
        TypedFormula formula = checked(catalog, PlacedFormula.Role.CONDITION, condition.text());
        return formula == null ? null : condition(formula, formula.formula().root());
    }

    /** Does the same for an effect. */
    public static @Nullable Effect other(Catalog catalog, Effect effect) {
        if (effect instanceof InputEffect constant) {
            Input input = catalog.input(constant.input());
            return new FormulaEffect((input == null
                            ? constant
                            : constant.withValue(
                                    input.interpret(constant.value()).value()))
                    .text());
        }
        TypedFormula formula = checked(catalog, PlacedFormula.Role.EFFECT, effect.text());
        if (formula == null) {
            return null;
        }
        Syntax.Assignment whole = (Syntax.Assignment) formula.formula().root();
        Input input = input(formula, whole.parts().get(0));
        Value value = constant(whole.parts().get(1));
        boolean adds = !whole.operator().equals("=");
        if (input == null
                || value == null
                || !ConditionEdits.suits(input, value)
                || (adds && !(value instanceof Value.Scalar))) {
            return null;
        }
        return new InputEffect(
                input.name(),
                adds,
                value instanceof Value.Scalar amount && whole.operator().equals("-=")
                        ? new Value.Scalar(-amount.number())
                        : value);
    }

    private static @Nullable TypedFormula checked(Catalog catalog, PlacedFormula.Role role, String text) {
        return new PlacedFormula(role, "", text).ifSound(catalog).findFirst().orElse(null);
    }

    private static @Nullable InputCondition condition(TypedFormula formula, Syntax test) {
        boolean negated = test instanceof Syntax.Prefix;
        Input flag = input(formula, negated ? test.parts().get(0) : test);
        if (flag != null) {
            return new InputCondition(new InputExpression(flag.name()), Comparison.EQUAL, new Value.Flag(!negated));
        }
        Comparison op = Stream.of(Comparison.values())
                .filter(known -> isOperator(test, known.word()))
                .findFirst()
                .orElse(null);
        InputExpression left =
                op == null ? null : expression(formula, test.parts().get(0));
        Value right = op == null ? null : constant(test.parts().get(1));
        if (op == null || left == null || right == null) {
            return null;
        }
        Input compared = left.asInput(formula.references().get(0).input());
        boolean suits = ConditionEdits.suits(compared, right)
                && ConditionEdits.comparisons(compared).contains(op);
        return suits && (left.period() == null || compared.type() == InputType.NUMBER)
                ? new InputCondition(left, op, right)
                : null;
    }

    private static @Nullable InputExpression expression(TypedFormula formula, Syntax part) {
        if (isOperator(part, "%")) {
            InputExpression wrapped = expression(formula, part.parts().get(0));
            return wrapped != null
                            && constant(part.parts().get(1)) instanceof Value.Scalar period
                            && period.number() > 0
                    ? wrapped.withPeriod(period.number())
                    : null;
        }
        Measure measure = part instanceof Syntax.Call call
                ? Stream.of(Measure.values())
                        .filter(known -> known.word().equals(call.function().word()))
                        .findFirst()
                        .orElse(null)
                : null;
        Input input = input(formula, measure == null ? part : part.parts().get(0));
        if (input == null || measure == null || !measure.needsTo()) {
            return input == null ? null : new InputExpression(input.name()).withMeasure(measure);
        }
        Syntax other = part.parts().get(1);
        boolean seenFrom = measure == Measure.ANGLE && isOperator(other, "-");
        Value to = point(formula, seenFrom ? other.parts().get(0) : other);
        Value from = seenFrom ? point(formula, other.parts().get(1)) : null;
        return to == null || (seenFrom && from == null)
                ? null
                : new InputExpression(input.name(), measure, to, from, null);
    }

    private static boolean isOperator(Syntax part, String operator) {
        return part instanceof Syntax.Chain chain && chain.operators().equals(List.of(operator));
    }

    private static @Nullable Value point(TypedFormula formula, Syntax part) {
        Input input = input(formula, part);
        return input != null ? new Value.Word(input.name()) : constant(part);
    }

    private static @Nullable Input input(TypedFormula formula, Syntax part) {
        return part instanceof Syntax.Name name && !formula.reference(name).ofGoalTarget()
                ? formula.reference(name).input()
                : null;
    }

    private static @Nullable Value constant(Syntax part) {
        if (part instanceof Syntax.Literal literal && Double.isFinite(literal.value())) {
            return literal.isBoolean() ? new Value.Flag(literal.value() != 0) : new Value.Scalar(literal.value());
        }
        if (part instanceof Syntax.Prefix && constant(part.parts().get(0)) instanceof Value.Scalar scalar) {
            return new Value.Scalar(-scalar.number());
        }
        if (part instanceof Syntax.Vector) {
            List<Double> components = part.parts().stream()
                    .flatMap(component -> constant(component) instanceof Value.Scalar scalar
                            ? Stream.of(scalar.number())
                            : Stream.empty())
                    .toList();
            return components.size() == part.parts().size() ? new Value.Vector(components) : null;
        }
        return part instanceof Syntax.Option option ? new Value.Word(option.name()) : null;
    }
}
