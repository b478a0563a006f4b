package dev.ponder.editor.view.formula;

import static java.util.stream.Collectors.joining;

import dev.ponder.compile.ExpressionCompiler;
import dev.ponder.design.FormulaType;
import dev.ponder.design.GoalSettings;
import dev.ponder.design.TypedFormula;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.formula.Lexer;
import dev.ponder.formula.Syntax;
import dev.ponder.program.Expression;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ExpressionEvaluator;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.Situation;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Works out a formula and its parts in one situation, with the engine, and puts the values into words. */
final class FormulaValues {
    private static final int MAX_TARGETS_SHOWN = 6;

    private static final Map<String, String> VERBS = Map.of("+=", "Rises by ", "-=", "Falls by ");

    private final TypedFormula formula;
    private final Scorer scorer;
    private final ExpressionCompiler compiler;
    private final ScoringContext context;
    private final @Nullable Blackboard target;

    /** Takes a formula that reads no broken input, and the id of the target in hand. */
    FormulaValues(TypedFormula formula, Scorer scorer, Situation situation, @Nullable String target) {
        this.formula = formula;
        this.scorer = scorer.knowingKindsOf(formula);
        compiler = new ExpressionCompiler(
                this.scorer.catalog(), this.scorer.compiled().inputs());
        context = ScoringContexts.of(this.scorer, situation);
        this.target = ScoringContexts.target(context, target);
    }

    /** Returns a sentence such as "= 2.5 for sword". */
    String whole() {
        Syntax whole = formula.formula().root();
        Syntax root = whole instanceof Syntax.Assignment ? whole.parts().get(1) : whole;
        String lead =
                whole instanceof Syntax.Assignment effect ? VERBS.getOrDefault(effect.operator(), "Becomes ") : "= ";
        Expression value = compiler.compile(formula, root);
        if (!value.readsTarget()) {
            return lead + text(root, value, null);
        }
        return target == null
                ? "No value: it reads a target, and this situation has none for it."
                : lead + text(root, value, target) + " for " + target.id();
    }

    /** Returns "gold = 50". A part within count, sum, least or most has a value for each target that they go over. */
    String part(Syntax part) {
        Expression value = compiler.compile(formula, part);
        String written = formula.formula().textOf(part).replaceAll("\\s+", " ");
        String kind = kindAround(part, formula.formula().root());
        if (kind == null || !value.readsTarget()) {
            return written
                    + (target == null && (value.readsTarget() || value.readsGoalTarget())
                            ? " needs a target"
                            : " = " + text(part, value, target));
        }
        List<Blackboard> targets = context.targets().stream()
                .filter(each -> Names.same(kind, GoalSettings.ANY_KIND)
                        || each.kind() == scorer.catalog().kindPosition(kind))
                .toList();
        if (targets.isEmpty()) {
            return written + " needs a target of the kind " + Lexer.optionText(kind);
        }
        return written + " = "
                + targets.stream()
                        .limit(MAX_TARGETS_SHOWN)
                        .map(each -> text(part, value, each) + " for " + each.id())
                        .collect(joining(", "))
                + (targets.size() > MAX_TARGETS_SHOWN ? ", …" : "");
    }

    private static @Nullable String kindAround(Syntax part, Syntax within) {
        if (within.equals(part)) {
            return null;
        }
        if (within instanceof Syntax.Call call && call.function().isAggregate()) {
            return ((Syntax.Option) call.parts().get(0)).name();
        }
        return kindAround(
                part,
                within.parts().stream()
                        .filter(inner -> inner.start() <= part.start() && part.end() <= inner.end())
                        .findFirst()
                        .orElseThrow());
    }

    private String text(Syntax part, Expression value, @Nullable Blackboard each) {
        FormulaType type = formula.type(part);
        double[] numbers = new double[type.width()];
        Arrays.setAll(numbers, axis -> ExpressionEvaluator.component(value, axis, context.own(), each, target));
        if (DoubleStream.of(numbers).anyMatch(Double::isNaN)) {
            return Value.UNKNOWN.text();
        }
        return switch (type) {
            case NUMBER -> number(numbers[0]);
            case BOOLEAN -> String.valueOf(numbers[0] != 0);
            case CHOICE -> Lexer.optionText(compiler.options(formula, part).get((int) numbers[0]));
            case VECTOR_2, VECTOR_3 ->
                DoubleStream.of(numbers).mapToObj(FormulaValues::number).collect(joining(", ", "[", "]"));
        };
    }

    private static String number(double number) {
        return new PlotRange(0, 1, "").show(number);
    }
}
