package dev.ponder.editor.exchange.export;

import static java.util.stream.Collectors.joining;

import dev.ponder.editor.exchange.export.ExportModel.GoalSet;
import dev.ponder.editor.exchange.export.ExportModel.ProfileChanges;
import dev.ponder.editor.exchange.export.ExportModel.StateDefaults;
import dev.ponder.editor.exchange.export.ExportModel.Symbol;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** Writes, for C++ and C#, the bodies of the functions that say what each profile, trait and kind changes. */
final class ProfileCode {
    private final TypedDialect dialect;

    private ProfileCode(TypedDialect dialect) {
        this.dialect = dialect;
    }

    static Template fill(TypedDialect dialect, Template template, ExportModel model) {
        ProfileCode code = new ProfileCode(dialect);
        List<GoalSet> profiles =
                model.profiles().stream().map(ProfileChanges::goals).toList();
        return template.with("profileGoals", code.goals("Profile", profiles) + dialect.result("true"))
                .with("profileMultipliers", code.multipliers("Profile", profiles))
                .with("traitCount", Integer.toString(model.traits().size()))
                .with(
                        "traitGoals",
                        code.goals(
                                        "Trait",
                                        model.traits().stream()
                                                .filter(trait -> !List.of().equals(trait.goals()))
                                                .toList())
                                + dialect.result("false"))
                .with("traitMultipliers", code.multipliers("Trait", model.traits()))
                .with(
                        "overridden",
                        model.profiles().stream().map(code::overrides).collect(joining()) + dialect.result("rule"))
                .with(
                        "profileDefaults",
                        model.profiles().stream().map(profile -> code.defaults("Profile", profile.defaults())))
                .with("kindDefaults", model.kinds().stream().map(kind -> code.defaults("Kind", kind)));
    }

    private String goals(String type, List<GoalSet> sets) {
        StringBuilder code = new StringBuilder();
        for (GoalSet set : sets) {
            if (set.goals() != null) {
                Map<String, String> listed = new LinkedHashMap<>();
                set.goals().forEach(goal -> listed.put(dialect.within("Goal", goal.identifier()), "true"));
                code.append(when(type, set.owner(), dialect.choose("goal", listed, "false")));
            }
        }
        return code.toString();
    }

    private String multipliers(String type, List<GoalSet> sets) {
        return sets.stream()
                        .map(set -> when(type, set.owner(), byGoal(set.multipliers(), dialect::number, "1")))
                        .collect(joining())
                + dialect.result("1");
    }

    private String overrides(ProfileChanges profile) {
        return when(
                "Profile",
                profile.goals().owner(),
                byGoal(profile.overrides(), position -> "overrides[" + position + "]", "rule"));
    }

    private String defaults(String type, StateDefaults defaults) {
        return when(
                type,
                defaults.owner(),
                defaults.fields().stream()
                        .map(field -> dialect.assign("state." + field.identifier(), dialect.defaultValue(field)))
                        .collect(joining()));
    }

    private <T> String byGoal(Map<Symbol, T> values, Function<T, String> code, String otherwise) {
        Map<String, String> results = new LinkedHashMap<>();
        values.forEach((goal, value) -> results.put(dialect.within("Goal", goal.identifier()), code.apply(value)));
        return results.isEmpty() ? "" : dialect.choose("goal", results, otherwise);
    }

    /** Returns the statements for one value of the parameter that is named after that type. */
    private String when(String type, Symbol value, String statements) {
        return statements.isEmpty()
                ? ""
                : dialect.braced(
                        "if (" + type.toLowerCase(Locale.ROOT) + " == " + dialect.within(type, value.identifier())
                                + ")",
                        statements);
    }
}
