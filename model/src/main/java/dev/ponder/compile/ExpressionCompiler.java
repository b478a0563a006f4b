package dev.ponder.compile;

import dev.ponder.design.Catalog;
import dev.ponder.design.GoalSettings;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Measure;
import dev.ponder.design.Section;
import dev.ponder.design.TypedFormula;
import dev.ponder.formula.Syntax;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.Expression;
import dev.ponder.program.Op;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ExpressionEvaluator;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns what considerations, conditions and formulas read into expressions, and gives equal ones the same object. */
public final class ExpressionCompiler {
    private final Catalog catalog;
    private final CompiledInput[] inputs;
    private final @Nullable Expression[] values;
    private final Map<Object, Expression> made = new HashMap<>();
    private final int[] cellsUsed;
    private final Blackboard noInputs = Blackboard.empty();

    /** Its expressions number their cache cells from 0, so they cannot share a blackboard with those of another compiler. */
    public ExpressionCompiler(Catalog catalog, CompiledInput[] inputs) {
        this(catalog, inputs, new Expression[inputs.length], new int[2]);
    }

    private ExpressionCompiler(
            Catalog catalog, CompiledInput[] inputs, @Nullable Expression[] values, int[] cellsUsed) {
        this.catalog = catalog;
        this.inputs = inputs;
        this.values = values;
        this.cellsUsed = cellsUsed;
    }

    /** Returns a compiler whose expressions can share blackboards with those made so far. It leaves this one as it is. */
    public ExpressionCompiler continued() {
        return new ExpressionCompiler(catalog, inputs, values.clone(), cellsUsed.clone());
    }

    /** Takes a part of a formula that reads no broken input. A choice becomes a position among {@link #options}. */
    public Expression compile(TypedFormula formula, Syntax part) {
        return new FormulaCompiler(this, formula).compile(part);
    }

    /** Returns the options that a part of type choice can come to. */
    public List<String> options(TypedFormula formula, Syntax choice) {
        return new FormulaCompiler(this, formula).options(List.of(choice));
    }

    /** Returns the value that an effect gives a choice: a position among its options, or -1 for an option that it lacks. */
    Expression option(TypedFormula formula, Syntax part, List<String> options) {
        return new FormulaCompiler(this, formula).choice(part, options);
    }

    /** Returns its value as a constant if it reads nothing, or else itself. */
    public Expression folded(Expression value) {
        if (value.reads().length > 0 || value.readsAllTargets()) {
            return value;
        }
        double[] numbers = new double[value.width()];
        Arrays.setAll(numbers, axis -> ExpressionEvaluator.component(value, axis, noInputs, null, null));
        return constant(
                Arrays.stream(numbers).anyMatch(Double::isNaN) ? InputCompiler.unknown(numbers.length) : numbers);
    }

    /** Takes one in which {@link InputExpressionCheck} finds no mistake. */
    Expression compile(InputExpression expression) {
        Expression measured = measure(expression, read(expression.input()));
        return expression.period() == null ? measured : apply(Op.MODULO, measured, constant(expression.period()));
    }

    CompiledInput input(String name) {
        return inputs[catalog.indexOf(Section.INPUT, name)];
    }

    /** Returns the value of an input: for a derived one its formula, or unknown if that is broken. */
    Expression read(String name) {
        CompiledInput input = input(name);
        Expression value = values[input.index()];
        if (value == null) {
            TypedFormula formula = catalog.derived().formula(input.index());
            if (catalog.derived().isBroken(name)) {
                value = constant(InputCompiler.unknown(input.width()));
            } else {
                value = formula == null
                        ? Expression.of(input)
                        : newCached(compile(formula, formula.formula().root()));
            }
            values[input.index()] = value;
        }
        return value;
    }

    Expression constant(double... components) {
        return made.computeIfAbsent(Value.Vector.of(components), unused -> Expression.of(components));
    }

    Expression apply(Op op, Expression... operands) {
        return made.computeIfAbsent(List.of(op, List.of(operands)), unused -> Expression.of(op, operands));
    }

    Expression lookup(Expression position, double[] table) {
        return made.computeIfAbsent(
                List.of(Op.LOOKUP, position, Value.Vector.of(table)), unused -> Expression.lookup(position, table));
    }

    /** It is cached, so that a formula of each target does not go over all the targets each time. */
    Expression aggregate(Op op, String kindName, Expression each) {
        int kind = Names.same(kindName, GoalSettings.ANY_KIND) ? Expression.ANY_KIND : catalog.kindPosition(kindName);
        return cached(made.computeIfAbsent(List.of(op, kind, each), unused -> Expression.aggregate(op, kind, each)));
    }

    /** Returns it cached, unless it takes no working out. */
    Expression cached(Expression value) {
        return value.operands().length == 0 ? value : newCached(value);
    }

    Expression newCached(Expression value) {
        return value.op() == Op.CACHED
                ? value
                : made.computeIfAbsent(List.of(Op.CACHED, value), unused -> Expression.cached(value, cellsUsed));
    }

    private Expression measure(InputExpression expression, Expression subject) {
        if (expression.to() == null) {
            return expression.measure() == null
                    ? subject
                    : apply(Op.valueOf(expression.measure().name()), subject);
        }
        Expression to = point(expression.to());
        if (expression.measure() == Measure.ANGLE) {
            return apply(
                    Op.ANGLE,
                    subject,
                    expression.from() == null ? to : apply(Op.SUBTRACT, to, point(expression.from())));
        }
        return distance(subject, to);
    }

    /** The distance from a to b is that from b to a, so a promise about either is about both. */
    Expression distance(Expression one, Expression other) {
        boolean turned = other.input() != null
                && (one.input() == null || other.input().index() < one.input().index());
        return turned ? apply(Op.DISTANCE, other, one) : apply(Op.DISTANCE, one, other);
    }

    private Expression point(Value point) {
        return point instanceof Value.Vector vector ? constant(InputCompiler.numbers(vector)) : read(point.text());
    }
}
