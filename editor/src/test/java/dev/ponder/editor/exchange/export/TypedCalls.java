package dev.ponder.editor.exchange.export;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.ponder.compile.InputCompiler;
import dev.ponder.editor.exchange.export.ExportModel.Symbol;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import dev.ponder.text.Names;

/** Writes the C++ or C# that sets up each situation of a test case as {@code s}, the way a game would. */
final class TypedCalls {
    private final ExportCase exportCase;
    private final TypedDialect dialect;
    private final boolean cpp;
    private final ExportModel model;

    TypedCalls(ExportCase exportCase, ExportLanguage language) {
        this.exportCase = exportCase;
        dialect = (TypedDialect) language.dialect(Feature.of(exportCase.scorer().design()));
        cpp = language == ExportLanguage.CPP;
        model = new ExportModelBuilder(exportCase.scorer(), dialect).build(exportCase.name());
    }

    String namespace() {
        return model.design().identifier();
    }

    /** Returns a block for each situation, which ends in that statement. */
    String blocks(String last) {
        return exportCase.situations().stream()
                .map(situation -> dialect.block(setUp(situation) + last + "\n"))
                .collect(joining());
    }

    private String setUp(Situation situation) {
        ScoringContext context = ScoringContexts.of(exportCase.scorer(), situation);
        String add = cpp ? ".push_back(" : ".Add(";
        String profile = situation.profile() == null ? dialect.nothing() : constant("Profile", situation.profile());
        StringBuilder code = new StringBuilder(create("Situation", "s", profile));
        code.append(state("s", false, situation.state(), context.own()));
        for (String trait : exportCase.scorer().catalog().traitsOf(situation)) {
            code.append(member("s", "traits") + add + constant("Trait", trait) + ");\n");
        }
        for (int i = 0; i < situation.targets().size(); i++) {
            TargetState target = situation.targets().get(i);
            Blackboard blackboard = context.targets().get(i);
            String kind = target.kind().isEmpty() ? dialect.nothing() : constant("Kind", target.kind());
            code.append(dialect.block(create("Target", "t", dialect.text(target.id()) + ", " + kind)
                    + (blackboard.isTaken() ? dialect.assign(member("t", "taken"), "true") : "")
                    + state("t", true, target.state(), blackboard) + member("s", "targets") + add + "t);\n"));
        }
        if (situation.current() != null) {
            code.append(member("s", "current") + " = " + goalTarget(situation.current()) + ";\n");
        }
        situation.cooling().forEach(out -> code.append(member("s", "cooling") + add + goalTarget(out) + ");\n"));
        return code.toString();
    }

    private String create(String type, String variable, String arguments) {
        return cpp
                ? type + " " + variable + "{" + arguments + "};\n"
                : dialect.declare(variable, "new " + type + "(" + arguments + ")");
    }

    private String state(String owner, boolean ofTarget, State given, Blackboard blackboard) {
        return model.fields(ofTarget)
                .filter(field -> given.get(field.input().stateName()) != null)
                .map(field -> field.withDefault(
                        InputCompiler.decode(exportCase.scorer().input(field.input()), blackboard)))
                .map(field ->
                        dialect.assign(member(owner, "state") + "." + field.identifier(), dialect.defaultValue(field)))
                .collect(joining());
    }

    private String goalTarget(GoalTarget goalTarget) {
        return (cpp ? "Pursuit{%s, %s}" : "new Pursuit(%s, %s)")
                .formatted(
                        constant("Goal", goalTarget.task()), dialect.text(requireNonNullElse(goalTarget.target(), "")));
    }

    private String constant(String type, String name) {
        return dialect.within(
                type,
                model.enumerations().stream()
                        .filter(listed -> listed.type().name().equals(type))
                        .flatMap(listed -> listed.members().stream())
                        .filter(member -> Names.same(member.name(), name))
                        .map(Symbol::identifier)
                        .findFirst()
                        .orElse("Other"));
    }

    private String member(String owner, String name) {
        return owner + "." + (cpp ? name : Identifiers.capitalised(name));
    }
}
