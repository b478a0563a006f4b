package dev.ponder.editor.view.formula;

import static java.util.stream.Collectors.joining;

import dev.ponder.design.Catalog;
import dev.ponder.design.InputReference;
import dev.ponder.design.TypedFormula;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.formula.FormulaException;
import dev.ponder.formula.FormulaFunction;
import dev.ponder.formula.Lexer;
import dev.ponder.formula.Syntax;
import dev.ponder.text.Names;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a formula field says about its text.
 *
 * @param part the part under the caret, if that is less than the whole
 * @param summary the reason for the mistake, or else the value of the whole
 * @param detail the value of the part, the values of the inputs, or how the function at the caret is called
 */
record FormulaStatus(
        @Nullable FormulaException mistake, @Nullable Syntax part, String summary, String detail) {
    private static final int MAX_INPUTS_SHOWN = 8;

    /** Takes the selected span, which is empty at a caret and negative if there is none. */
    static FormulaStatus of(
            String text,
            int from,
            int to,
            Catalog catalog,
            FormulaRules rules,
            Function<TypedFormula, FormulaValues> evaluator) {
        TypedFormula formula;
        try {
            formula = rules.check(catalog, text);
        } catch (FormulaException mistake) {
            return mistaken(mistake, text, from);
        }
        FormulaException misfit = rules.mistake(formula);
        if (misfit != null) {
            return mistaken(misfit, text, from);
        }
        for (InputReference read : formula.references()) {
            if (catalog.derived().isBroken(read.input().name())) {
                return mistaken(
                        new FormulaException(
                                read.name(),
                                Names.quoted(read.input().name()) + " has no value until its own formula is put right"),
                        text,
                        from);
            }
        }
        FormulaValues values = evaluator.apply(formula);
        Syntax root = formula.formula().root();
        Syntax part = from < 0 ? root : partAt(root, from, to);
        if (!part.equals(root)) {
            return new FormulaStatus(null, part, values.whole(), values.part(part));
        }
        Set<String> seen = new HashSet<>();
        String inputs = formula.references().stream()
                .filter(read -> !(read.inAggregate() && read.input().belongsToTarget() && !read.ofGoalTarget())
                        && seen.add(Names.key(read.name().name())))
                .limit(MAX_INPUTS_SHOWN)
                .map(read -> values.part(read.name()))
                .collect(joining("  ·  "));
        return new FormulaStatus(null, null, values.whole(), inputs);
    }

    private static FormulaStatus mistaken(FormulaException mistake, String text, int caret) {
        String signature = OpenBracket.after(Lexer.tokens(text.substring(0, Math.max(0, caret)))).stream()
                .flatMap(bracket -> Stream.ofNullable(bracket.function()))
                .findFirst()
                .map(function -> function.signature() + ": " + function.description())
                .orElse("");
        // A reason may begin with a function's name, which a capital would make look like a word.
        boolean isCall = Stream.of(FormulaFunction.values())
                .anyMatch(function -> mistake.reason().startsWith(function.word() + " "));
        return new FormulaStatus(
                mistake, null, isCall ? mistake.reason() : NewEntries.capitalised(mistake.reason()), signature);
    }

    /** Returns the smallest part that holds the span. A number or an option stands for the part around it. */
    private static Syntax partAt(Syntax within, int from, int to) {
        return within.parts().stream()
                .filter(inner -> inner.start() <= from
                        && to <= inner.end()
                        && !(inner instanceof Syntax.Literal)
                        && !(inner instanceof Syntax.Option))
                .findFirst()
                .map(inner -> partAt(inner, from, to))
                .orElse(within);
    }
}
