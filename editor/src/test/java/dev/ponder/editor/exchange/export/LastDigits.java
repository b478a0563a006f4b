package dev.ponder.editor.exchange.export;

import dev.ponder.design.Design;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.formula.Formula;
import dev.ponder.formula.FormulaFunction;
import dev.ponder.formula.Syntax;
import dev.ponder.situation.Situation;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the situations in which no export can be held to Java. Maths libraries differ in the last digit of exp, sin and the
 * like, and a formula such as {@code floor(exp(ln(8)))} makes much of that. Java alone decides: it ranks again with the
 * result of each such function a little larger, and a little smaller.
 */
final class LastDigits {
    private static final Set<FormulaFunction> INEXACT =
            EnumSet.of(FormulaFunction.EXP, FormulaFunction.LN, FormulaFunction.SIN, FormulaFunction.COS);

    /** These are exact unless their squares overflow or vanish, which brings in hypot. */
    private static final Set<FormulaFunction> LENGTHS = EnumSet.of(FormulaFunction.LENGTH, FormulaFunction.DISTANCE);

    private final Scorer scorer;
    private final List<Scorer> nudged;

    LastDigits(Scorer scorer) {
        this.scorer = scorer;
        nudged = Stream.of(" + 1e-14", " - 1e-14")
                .map(error -> new Scorer(nudge(scorer.design(), error)))
                .toList();
    }

    boolean matterIn(Situation situation) {
        List<RankingRow> rows = scorer.rank(situation).rows();
        return nudged.stream()
                .map(other -> other.rank(situation).rows())
                .anyMatch(others -> IntStream.range(0, rows.size()).anyMatch(i -> differ(rows.get(i), others.get(i))));
    }

    private static boolean differ(RankingRow one, RankingRow other) {
        return !one.goalTarget().equals(other.goalTarget())
                || one.status() != other.status()
                || Math.abs(one.score() - other.score()) > 1e-10;
    }

    private static Design nudge(Design design, String error) {
        return design.withInputs(design.inputs().stream()
                .map(input -> input.formula() == null
                        ? input
                        : input.withFormula(nudge(
                                input.formula(), Formula.parse(input.formula()).root(), error)))
                .toList());
    }

    private static String nudge(String formula, Syntax part, String error) {
        StringBuilder text = new StringBuilder();
        int at = part.start();
        for (Syntax inner : part.parts()) {
            text.append(formula, at, inner.start()).append(nudge(formula, inner, error));
            at = inner.end();
        }
        text.append(formula, at, part.end());
        if (part instanceof Syntax.Call call && LENGTHS.contains(call.function())) {
            return "(%s * (1%s * (abs(ln(%s)) > 340)))"
                    .formatted(text, error, formula.substring(part.start(), part.end()));
        }
        // An angle's error does not shrink with the angle.
        if (part instanceof Syntax.Call call && call.function() == FormulaFunction.ANGLE) {
            return "abs(%s * (1%s)%s)".formatted(text, error, error);
        }
        boolean inexact = part instanceof Syntax.Call call
                ? INEXACT.contains(call.function())
                : part instanceof Syntax.Chain chain && chain.operators().contains("^");
        return inexact ? "((" + text + ") * (1" + error + "))" : text.toString();
    }
}
