package dev.ponder.compile;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Reading;
import dev.ponder.design.Section;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.Expression;
import dev.ponder.program.Expression.Op;
import dev.ponder.situation.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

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
    public Expression compile(Reading reading) {
        Expression subject = read(reading.input());
        Expression measured = reading.measure() == null
                ? subject
                : switch (reading.measure()) {
                    case X -> apply(Op.X, subject);
                    case Y -> apply(Op.Y, subject);
                    case Z -> apply(Op.Z, subject);
                    case LENGTH -> apply(Op.LENGTH, subject);
                    case DISTANCE -> distance(subject, point(reading.to()));
                    case ANGLE ->
                        apply(
                                Op.ANGLE,
                                subject,
                                reading.from() == null
                                        ? point(reading.to())
                                        : apply(Op.SUBTRACT, point(reading.to()), point(reading.from())));
                };
        return reading.period() == null ? measured : apply(Op.MODULO, measured, constant(reading.period()));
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

    /** The distance from a to b is that from b to a, so a promise about either is about both. */
    private Expression distance(Expression one, Expression other) {
        boolean turned = other.input() != null && other.input().index() < one.reads()[0].index();
        return turned ? apply(Op.DISTANCE, other, one) : apply(Op.DISTANCE, one, other);
    }

    private Expression point(@Nullable Value point) {
        return point instanceof Value.Vector vector
                ? constant(vector.components().stream()
                        .mapToDouble(Double::doubleValue)
                        .toArray())
                : read(requireNonNull(point).text());
    }
}
