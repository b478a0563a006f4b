package dev.ponder.editor.exchange.export;

import dev.ponder.curve.Parametric;
import dev.ponder.design.Consideration;
import dev.ponder.design.Group;
import dev.ponder.design.Member;
import dev.ponder.design.Named;
import dev.ponder.editor.exchange.export.ExportModel.ScoreFunction;
import dev.ponder.editor.exchange.export.ExportModel.Symbol;
import dev.ponder.editor.explain.SourceTerm;
import dev.ponder.program.Combiner;
import dev.ponder.program.CompiledCurve;
import dev.ponder.program.Term;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/** Writes the functions that score goals and shared entries. A profile gets its own only where the code differs. */
final class ScoreFunctions {
    private final Dialect dialect;
    private final CachedFormulas formulas;
    private final Identifiers names;
    private final IdentityHashMap<Term, String> identifiers = new IdentityHashMap<>();

    /** By role, name and body. */
    private final Map<List<String>, ScoreFunction> functions = new LinkedHashMap<>();

    ScoreFunctions(Dialect dialect, CachedFormulas formulas) {
        this.dialect = dialect;
        this.formulas = formulas;
        names = new Identifiers(dialect::isReserved);
    }

    /** Returns them, each after those that it calls. */
    List<ScoreFunction> all() {
        return List.copyOf(functions.values());
    }

    /** Returns the identifier of a goal's function, as that profile has it. The profile is empty for none. */
    String ofGoal(Named goal, SourceTerm score, String profile) {
        return function("goal", goal, score, profile);
    }

    private String function(String role, Named entry, SourceTerm root, String profile) {
        String identifier = identifiers.get(root.term());
        if (identifier == null) {
            String body = root.term() instanceof Term.Branch
                    ? statements(root, 1, profile) + dialect.result(scoreOf(root, 1))
                    : dialect.result(expression(root, profile));
            identifier = functions
                    .computeIfAbsent(
                            List.of(role, entry.label(), body),
                            key -> new ScoreFunction(symbol(role, entry, profile), body))
                    .symbol()
                    .identifier();
            identifiers.put(root.term(), identifier);
        }
        return identifier;
    }

    private Symbol symbol(String role, Named entry, String profile) {
        String words = role + " " + Identifiers.capitalised(entry.label());
        return profile.isEmpty()
                ? new Symbol(entry.label(), dialect.member(names, words), entry.note())
                : new Symbol(
                        entry.label() + ", for " + profile,
                        dialect.member(names, words + " for " + Identifiers.capitalised(profile)),
                        "");
    }

    private String statements(SourceTerm group, int depth, String profile) {
        Combiner combiner = ((Term.Branch) group.term()).combiner();
        List<SourceTerm> members = group.members();
        StringBuilder code = new StringBuilder(
                dialect.newGroup(variable(depth), dialect.constant("Combine", combiner), members.size()));
        for (SourceTerm member : members) {
            Member written = member.written();
            String weight =
                    combiner.usesWeights() && written.weight() != 1 ? ", " + dialect.number(written.weight()) : "";
            code.append(dialect.comment(written.label()))
                    .append(dialect.comment(written.note()))
                    .append(
                            written instanceof Group
                                    ? dialect.block(statements(member, depth + 1, profile)
                                            + dialect.add(variable(depth), scoreOf(member, depth + 1) + weight))
                                    : dialect.add(variable(depth), expression(member, profile) + weight));
        }
        return code.toString();
    }

    private String scoreOf(SourceTerm group, int depth) {
        CompiledCurve curve = ((Term.Branch) group.term()).curve();
        String combined = dialect.scoreOf(variable(depth));
        return curve == null ? combined : through(curve, combined);
    }

    /** Returns the score of a consideration or of a use, whose shared entry is written when it is first met. */
    private String expression(SourceTerm member, String profile) {
        if (member.written() instanceof Consideration) {
            Term.Leaf leaf = (Term.Leaf) member.term();
            return through(leaf.curve(), ExpressionCode.ofConsideration(dialect, formulas, leaf.value()));
        }
        SourceTerm entry = member.definition();
        return dialect.invoke("scores", function("shared", entry.written(), entry, profile), Dialect.SCORE_PARAMETERS);
    }

    private String through(CompiledCurve curve, String x) {
        String shape = shape(curve, x);
        return curve.low() == 0 && curve.high() == 1
                ? shape
                : dialect.call("stretched", shape, dialect.number(curve.low()), dialect.number(curve.high()));
    }

    /** A curve's function has the name of its type, and takes the parameters in their order. */
    private String shape(CompiledCurve curve, String x) {
        List<Double> all = DoubleStream.of(curve.parameters()).boxed().toList();
        String function = curve.type().word();
        int size = all.size();
        return switch (curve.type()) {
            case TABLE -> dialect.call("lookUp", x, dialect.list(all));
            case POINTS ->
                dialect.call(function, x, dialect.list(all.subList(1, size)), Boolean.toString(all.get(0) != 0));
            case IAUS ->
                dialect.call(
                        function,
                        x,
                        dialect.constant(
                                "Form",
                                Parametric.Form.values()[all.get(size - 1).intValue()]),
                        dialect.numbers(all.subList(0, size - 1)));
            default -> dialect.call(function, x, dialect.numbers(all));
        };
    }

    private static String variable(int depth) {
        return depth == 1 ? "group" : "group" + depth;
    }
}
