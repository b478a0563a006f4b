package dev.ponder.compile;

import dev.ponder.design.Catalog;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Measure;
import dev.ponder.design.Section;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.Expression;
import dev.ponder.program.Expression.Op;
import dev.ponder.situation.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns readings into expressions, and gives equal ones the same object. */
public final class ExpressionCompiler {
    private final Catalog catalog;
    private final CompiledInput[] inputs;
    private final Map<Object, Expression> made = new HashMap<>();

    public ExpressionCompiler(Catalog catalog, CompiledInput[] inputs) {
        this.catalog = catalog;
        this.inputs = inputs;
    }

    /** Takes a reading in which {@link ReadingCheck} finds no mistake. */
    public Expression compile(InputExpression expression) {
        Expression measured = measure(expression, read(expression.input()));
        return expression.period() == null ? measured : apply(Op.MODULO, measured, constant(expression.period()));
    }

    CompiledInput input(String name) {
        return inputs[catalog.indexOf(Section.INPUT, name)];
    }

    Expression constant(double... components) {
        return made.computeIfAbsent(Value.Vector.of(components), unused -> Expression.of(components));
    }

    Expression apply(Op op, Expression... operands) {
        return made.computeIfAbsent(List.of(op, List.of(operands)), unused -> Expression.of(op, operands));
    }

    private Expression read(String name) {
        CompiledInput input = input(name);
        return made.computeIfAbsent(input.index(), unused -> Expression.of(input));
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
        // The distance from a to b is that from b to a, so a promise about either is about both.
        boolean turned = to.input() != null && to.input().index() < subject.reads()[0].index();
        return turned ? apply(Op.DISTANCE, to, subject) : apply(Op.DISTANCE, subject, to);
    }

    private Expression point(Value point) {
        return point instanceof Value.Vector vector ? constant(InputCompiler.numbers(vector)) : read(point.text());
    }
}
