package dev.ponder.editor.simulation;

import dev.ponder.compile.ConditionPart;
import dev.ponder.compile.ConditionSplitter;
import dev.ponder.compile.EffectCompiler;
import dev.ponder.compile.ExpressionCompiler;
import dev.ponder.design.Catalog;
import dev.ponder.design.Condition;
import dev.ponder.design.Effect;
import dev.ponder.design.InputEffect;
import dev.ponder.design.PlacedFormula;
import dev.ponder.design.TypedFormula;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.program.CompiledEffect;
import dev.ponder.program.Expression;
import dev.ponder.program.Op;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compiles the formulas that only a simulation reads. One with a mistake is left out, so that a design with errors still plays. */
public final class SimulationFormulas {
    private final Catalog catalog;
    private final ExpressionCompiler expressions;

    SimulationFormulas(Scorer scorer) {
        catalog = scorer.catalog();
        expressions = scorer.compilation().expressions().continued();
    }

    /** Returns the value of a formula that reads no input, or else NaN. */
    public static double constant(Scorer scorer, PlacedFormula.Role role, String text) {
        Expression value = new SimulationFormulas(scorer).value(role, text);
        return value != null && value.op() == Op.CONSTANT ? value.constant()[0] : Double.NaN;
    }

    @Nullable
    Expression value(PlacedFormula.Role role, @Nullable String text) {
        return sound(role, text)
                .map(formula -> expressions.folded(
                        expressions.compile(formula, formula.formula().root())))
                .findFirst()
                .orElse(null);
    }

    List<CompiledEffect> effects(PlacedFormula.Role role, List<Effect> effects) {
        return effects.stream()
                .flatMap(effect -> effect instanceof InputEffect && role == PlacedFormula.Role.EFFECT
                        ? Stream.of(EffectCompiler.compile(catalog, expressions, effect))
                        : sound(role, catalog.text(effect))
                                .map(formula -> EffectCompiler.compile(expressions, formula)))
                .toList();
    }

    /** Takes the conditions of a task that has no errors. */
    List<ConditionPart> plainParts(List<Condition> conditions) {
        return conditions.stream()
                .flatMap(condition -> ConditionSplitter.split(catalog, expressions, condition).stream())
                .filter(part -> part.subject() != null)
                .toList();
    }

    private Stream<TypedFormula> sound(PlacedFormula.Role role, @Nullable String text) {
        return text == null ? Stream.empty() : new PlacedFormula(role, "", text).ifSound(catalog);
    }
}
