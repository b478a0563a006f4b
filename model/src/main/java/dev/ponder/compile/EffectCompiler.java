package dev.ponder.compile;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Effect;
import dev.ponder.design.InputEffect;
import dev.ponder.design.PlacedFormula;
import dev.ponder.design.TypedFormula;
import dev.ponder.formula.Syntax;
import dev.ponder.program.CompiledEffect;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.Expression;
import dev.ponder.program.InputType;
import dev.ponder.program.Op;

/** Compiles one effect that has no mistake. */
public final class EffectCompiler {
    private EffectCompiler() {}

    public static CompiledEffect compile(Catalog catalog, ExpressionCompiler expressions, Effect effect) {
        if (effect instanceof InputEffect constant) {
            double[] numbers = InputCompiler.encode(requireNonNull(catalog.input(constant.input())), constant.value());
            return new CompiledEffect(
                    expressions.input(constant.input()), false, constant.adds(), expressions.constant(numbers));
        }
        return compile(expressions, catalog.formula(PlacedFormula.Role.EFFECT, effect.text()));
    }

    public static CompiledEffect compile(ExpressionCompiler expressions, TypedFormula formula) {
        Syntax.Assignment whole = (Syntax.Assignment) formula.formula().root();
        Syntax.Name name = (Syntax.Name) whole.parts().get(0);
        CompiledInput input = expressions.input(formula.reference(name).input().name());
        Expression value = input.type() == InputType.CHOICE
                ? expressions.option(formula, whole.parts().get(1), input.options())
                : expressions.compile(formula, whole.parts().get(1));
        value = whole.operator().equals("-=") ? expressions.apply(Op.NEGATE, value) : value;
        boolean adds = !whole.operator().equals("=");
        if (adds && input.type() == InputType.VECTOR) {
            value = expressions.apply(Op.ADD, expressions.compile(formula, name), value);
        }
        return new CompiledEffect(
                input,
                formula.reference(name).ofGoalTarget(),
                adds && input.type() == InputType.NUMBER,
                expressions.cached(expressions.folded(value)));
    }
}
