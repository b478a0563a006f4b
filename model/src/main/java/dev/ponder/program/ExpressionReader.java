package dev.ponder.program;

import java.util.ArrayList;
import java.util.List;

/** Reads a program's table of expressions, and checks that each can be worked out quickly. */
final class ExpressionReader {
    /** How many ops a formula may take, counting a cached value as one. No formula of 4,000 characters comes near it. */
    private static final int MAX_CACHED_SIZE = 50_000;

    /** The same for a consideration or a condition, which a goal may have a million of. */
    private static final int MAX_UNCACHED_SIZE = 32;

    private record Row(Expression expression, int height, long size) {}

    private final FieldReader in;
    private final List<CompiledInput> inputs;
    private final int kinds;
    private final List<Row> rows = new ArrayList<>();
    private final int[] cellsUsed = new int[2];

    ExpressionReader(FieldReader in, List<CompiledInput> inputs, int kinds) {
        this.in = in;
        this.inputs = inputs;
        this.kinds = kinds;
        in.list(rows, this::row);
    }

    /** Reads the index of an expression that is to be worked out as it stands. */
    Expression value() {
        Row row = in.oneOf(rows);
        in.require(
                row.size() <= MAX_UNCACHED_SIZE && !row.expression().op().isAggregate(),
                "a large expression is not cached");
        return row.expression();
    }

    /** Does the same for one that is to be scored or compared. */
    Expression scalar() {
        Expression value = value();
        in.require(value.width() == 1, "a vector is scored or compared");
        return value;
    }

    private Row row() {
        Op op = in.oneOf(Op.values());
        List<Row> parts = in.list(() -> in.oneOf(rows));
        in.require(op.takes(parts.size()), "an op has the wrong number of operands");
        Expression made = expression(op, parts.stream().map(Row::expression).toArray(Expression[]::new));
        int height = 1;
        long size = made.width();
        for (int i = 0; i < parts.size(); i++) {
            Row part = parts.get(i);
            in.require(suits(made, i), "operands do not suit their expression");
            height = Math.max(height, part.height() + 1);
            size += part.size()
                    * (op.isComponentwise() ? made.width() / part.expression().width() : 1);
        }
        in.require(size <= MAX_CACHED_SIZE && height <= Expression.MAX_HEIGHT, "an expression is too large");
        return new Row(made, height, op == Op.CACHED ? made.width() : size);
    }

    private Expression expression(Op op, Expression[] operands) {
        Expression made = switch (op) {
            case CONSTANT -> Expression.of(in.numbers());
            case INPUT, PREDICATE -> Expression.of(in.oneOf(inputs));
            case LOOKUP -> Expression.lookup(operands[0], in.numbers());
            case SUM, LEAST, MOST -> Expression.aggregate(op, in.below(kinds + 1) - 1, operands[0]);
            case CACHED -> Expression.cached(operands[0], cellsUsed);
            default -> Expression.of(op, operands);
        };
        in.require(made.op() == op && made.width() >= 1 && made.width() <= 3, "a value does not suit its op");
        return made;
    }

    private static boolean suits(Expression whole, int position) {
        Op op = whole.op();
        Expression operand = whole.operands()[position];
        int width = operand.width();
        if (operand.op().isAggregate()) {
            return op == Op.CACHED;
        }
        if (op.isMeasure()) {
            return width >= (op == Op.Z ? 3 : 2) && width == whole.operands()[0].width();
        }
        return width == 1 || (op.isComponentwise() && width == whole.width() && (op != Op.IF || position > 0));
    }
}
