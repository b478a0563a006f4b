package dev.ponder.editor.exchange.export;

import static dev.ponder.editor.exchange.export.Dialect.GOAL_TARGET;
import static dev.ponder.editor.exchange.export.Dialect.SELF;
import static dev.ponder.editor.exchange.export.Dialect.TARGET;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ponder.design.Input;
import dev.ponder.editor.exchange.export.ExportModel.CachedFormula;
import dev.ponder.editor.exchange.export.ExportModel.Field;
import dev.ponder.editor.exchange.export.ExportModel.Symbol;
import dev.ponder.program.Expression;
import dev.ponder.program.Op;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a function for each derived input and each aggregate that scoring reads, when it is first met. */
final class CachedFormulas {
    private static final String TOTAL = "total";

    private final Dialect dialect;
    private final List<Field> fields;
    private final List<Symbol> kinds;
    private final Identifiers names;

    /** Inputs with equal formulas have one expression, and so one function. */
    private final Map<Expression, List<Input>> derived = new HashMap<>();

    private final Map<Expression, CachedFormula> written = new LinkedHashMap<>();

    /** Takes each input's field and value, and the symbol of each of the compiled design's kinds. */
    CachedFormulas(Dialect dialect, List<Field> fields, List<Expression> values, List<Symbol> kinds) {
        this.dialect = dialect;
        this.fields = fields;
        this.kinds = kinds;
        names = new Identifiers(dialect::isReserved);
        for (int i = 0; i < fields.size(); i++) {
            if (fields.get(i).input().isDerived()) {
                derived.computeIfAbsent(values.get(i), value -> new ArrayList<>())
                        .add(fields.get(i).input());
            }
        }
    }

    /** Returns them, each after those that it calls. */
    List<CachedFormula> all() {
        return List.copyOf(written.values());
    }

    Field field(Expression input) {
        return fields.get(requireNonNull(input.input()).index());
    }

    /**
     * Returns the function of an {@link Op#CACHED} in the formula of that input. It is null for a number beside a vector,
     * which only the engine would work out more than once.
     */
    @Nullable
    CachedFormula of(Expression cached, String within) {
        CachedFormula formula = written.get(cached);
        if (formula == null
                && (derived.containsKey(cached) || cached.operands()[0].op().isAggregate())) {
            formula = write(cached, within);
            written.put(cached, formula);
        }
        return formula;
    }

    private CachedFormula write(Expression cached, String within) {
        Expression value = cached.operands()[0];
        List<Input> inputs = derived.getOrDefault(cached, List.of());
        String name = inputs.isEmpty() ? within : inputs.get(0).name();
        String identifier =
                dialect.member(names, (inputs.isEmpty() ? "part of " : "derived ") + Identifiers.capitalised(name));
        String comment = inputs.isEmpty()
                ? dialect.comment("A part of " + within)
                : inputs.stream()
                        .map(input ->
                                dialect.comment(input.name() + " = " + input.formula()) + dialect.comment(input.note()))
                        .collect(joining());
        ExpressionCode code = new ExpressionCode(dialect, this, name);
        boolean isAggregate = value.op().isAggregate();
        String result = isAggregate ? TOTAL : code.of(value);
        String statements = isAggregate ? loop(value, code) : code.statements();
        return new CachedFormula(identifier, comment, parameters(value), value.width() > 1, statements, result);
    }

    private static List<String> parameters(Expression value) {
        if (value.readsGoalTarget()) {
            return value.op().isAggregate() ? List.of(SELF, GOAL_TARGET) : List.of(SELF, TARGET, GOAL_TARGET);
        }
        return value.readsTarget() ? List.of(SELF, TARGET) : List.of(SELF);
    }

    private String loop(Expression aggregate, ExpressionCode code) {
        Op op = aggregate.op();
        String ofNone =
                dialect.real(op == Op.SUM ? 0 : op == Op.LEAST ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY);
        Expression operand = aggregate.operands()[0];
        String each =
                operand.op() == Op.CONSTANT ? code.of(operand) : dialect.call("knownOr", code.of(operand), ofNone);
        String total =
                op == Op.SUM ? TOTAL + " + " + each : dialect.call(op == Op.LEAST ? "smaller" : "larger", TOTAL, each);
        return dialect.declare(TOTAL, ofNone)
                + dialect.forEachTarget(
                        aggregate.kind() == Expression.ANY_KIND ? null : kinds.get(aggregate.kind()),
                        code.statements() + dialect.assign(TOTAL, total));
    }
}
