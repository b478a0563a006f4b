package dev.ponder.compile;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Condition;
import dev.ponder.design.FormulaCondition;
import dev.ponder.design.Input;
import dev.ponder.design.InputCondition;
import dev.ponder.design.InputExpression;
import dev.ponder.design.InputReference;
import dev.ponder.design.PlacedFormula;
import dev.ponder.design.Section;
import dev.ponder.design.TypedFormula;
import dev.ponder.formula.Syntax;
import dev.ponder.program.Comparison;
import dev.ponder.program.Expression;
import dev.ponder.program.Op;
import dev.ponder.situation.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Splits one condition at each "and" at its top, with derived inputs standing for their formulas, and finds the parts that are
 * plain: those that compare an input or a measure with a constant.
 */
public final class ConditionSplitter {
    private final Catalog catalog;
    private final ExpressionCompiler expressions;
    private final List<ConditionPart> parts = new ArrayList<>();

    /** A derived input may be reached in exponentially many ways. */
    private final Set<Expression> seen = new HashSet<>();

    private ConditionSplitter(Catalog catalog, ExpressionCompiler expressions) {
        this.catalog = catalog;
        this.expressions = expressions;
    }

    /** Takes a condition with no mistake. */
    public static List<ConditionPart> split(Catalog catalog, ExpressionCompiler expressions, Condition written) {
        ConditionSplitter splitter = new ConditionSplitter(catalog, expressions);
        if (written instanceof InputCondition compared) {
            splitter.add(catalog.asDeclared(compared));
        } else {
            TypedFormula formula = catalog.formula(PlacedFormula.Role.CONDITION, written.text());
            splitter.add(formula, formula.formula().root(), false);
        }
        return splitter.parts;
    }

    private void add(InputCondition condition) {
        InputExpression expression = condition.expression();
        Input input = requireNonNull(catalog.input(expression.input()));
        double[] numbers = InputCompiler.encode(expression.asInput(input), condition.value());
        Expression read = expressions.compile(expression);
        Expression value = numbers.length == 1 ? read : expressions.apply(Op.SAME, read, expressions.constant(numbers));
        double constant = numbers.length == 1 ? numbers[0] : 1;
        boolean equal = condition.op() == Comparison.EQUAL;
        if (!catalog.readsDerived(expression)) {
            parts.add(new ConditionPart(
                    value, false, condition.op(), constant, expressions.input(input.name()), condition));
        } else if (!(condition.value() instanceof Value.Flag) && numbers.length == 1) {
            Op op = Op.valueOf(condition.op().name());
            parts.add(part(expressions.apply(op, value, expressions.constant(constant)), condition));
        } else if (equal != (constant == 1)) {
            parts.add(part(expressions.apply(Op.NOT, value), condition));
        } else if (!addFormulaOf(input, false)) {
            parts.add(part(value, condition));
        }
    }

    private void add(TypedFormula formula, Syntax part, boolean ofGoalTarget) {
        if (part instanceof Syntax.Brackets || isConjunction(part)) {
            part.parts().forEach(inner -> add(formula, inner, ofGoalTarget));
            return;
        }
        Expression compiled = expressions.compile(formula, part);
        Expression test = ofGoalTarget ? expressions.apply(Op.GOAL_TARGET, compiled) : compiled;
        InputReference named = part instanceof Syntax.Name name ? formula.reference(name) : null;
        if (seen.add(test) && (named == null || !addFormulaOf(named.input(), ofGoalTarget || named.ofGoalTarget()))) {
            parts.add(part(test, new FormulaCondition(formula.formula().textOf(part))));
        }
    }

    /** Adds the parts of a derived input's formula if that has several, and returns whether it did. */
    private boolean addFormulaOf(Input input, boolean ofGoalTarget) {
        TypedFormula formula = catalog.derived().formula(catalog.indexOf(Section.INPUT, input.name()));
        boolean splits =
                formula != null && unwrapped(expressions.read(input.name())).op() == Op.AND;
        if (formula != null && splits) {
            add(formula, formula.formula().root(), ofGoalTarget);
        }
        return splits;
    }

    private static boolean isConjunction(Syntax part) {
        return part instanceof Syntax.Chain chain && chain.operators().get(0).equals("and");
    }

    private ConditionPart part(Expression test, Condition source) {
        ConditionPart plain = new PlainForm(expressions, source).of(test);
        return plain != null
                ? plain
                : new ConditionPart(expressions.newCached(test), false, Comparison.EQUAL, 1, null, source);
    }

    private static Expression unwrapped(Expression value) {
        return value.op() == Op.CACHED || value.op() == Op.GOAL_TARGET ? unwrapped(value.operands()[0]) : value;
    }
}
