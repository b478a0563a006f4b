package dev.ponder.editor.exchange.export;

import dev.ponder.design.Input;
import dev.ponder.situation.Value;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an export declares, with an identifier for each name: fields, enums, functions, goals, profiles and traits.
 *
 * @param fields one for each input, the derived ones included
 * @param overrides the goals as profiles change them, each variant once
 */
record ExportModel(
        Symbol design,
        List<Field> fields,
        List<Enumeration> enumerations,
        List<CachedFormula> formulas,
        List<ScoreFunction> functions,
        List<Rule> rules,
        List<Rule> overrides,
        List<ProfileChanges> profiles,
        List<GoalSet> traits,
        List<StateDefaults> kinds) {
    record Symbol(String name, String identifier, String note) {}

    record Enumeration(Symbol type, List<Symbol> members) {}

    /** An input. Only a choice has options; those of {@code target.kind} are among the kinds. */
    record Field(Input input, String identifier, @Nullable Enumeration options) {
        Value defaultValue() {
            return input.interpret(null).value();
        }

        Field withDefault(Value value) {
            return new Field(input.withDefaultValue(value), identifier, options);
        }
    }

    /**
     * The function that works out a derived input or an aggregate, and keeps the result until the call ends.
     *
     * @param parameters {@code self}, then those of {@code target} and {@code goalTarget} that it needs
     * @param statements what must run before the result
     */
    record CachedFormula(
            String identifier,
            String comment,
            List<String> parameters,
            boolean isVector,
            String statements,
            String result) {
        boolean isPerTarget() {
            return parameters.size() > 1;
        }

        /** Returns the parameter in which the result is kept. */
        String holder() {
            return parameters.get(isPerTarget() ? 1 : 0);
        }
    }

    /** The function that scores a goal or a shared entry. */
    record ScoreFunction(Symbol symbol, String body) {}

    /** The row of an unmuted goal in the generated table. Its kinds are null if it takes any kind of target. */
    record Rule(
            Symbol goal,
            String function,
            double weight,
            int priority,
            double minScore,
            double momentum,
            boolean claims,
            @Nullable List<Symbol> kinds) {}

    /** The goals that a profile has, null for all, or that a trait adds; and its multipliers. */
    record GoalSet(Symbol owner, @Nullable List<Symbol> goals, Map<Symbol, Double> multipliers) {}

    /** The fields for which a profile or a kind has another default, each with that default. */
    record StateDefaults(Symbol owner, List<Field> fields) {}

    /** A profile, with its bases merged in. It has a position among the model's overrides for each goal that it changes. */
    record ProfileChanges(GoalSet goals, StateDefaults defaults, Map<Symbol, Integer> overrides) {}

    /** Returns the fields that are not derived. */
    Stream<Field> fields(boolean ofTarget) {
        return fields.stream()
                .filter(field -> field.input().belongsToTarget() == ofTarget
                        && !field.input().isDerived());
    }
}
