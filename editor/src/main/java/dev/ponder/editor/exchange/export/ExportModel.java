package dev.ponder.editor.exchange.export;

import dev.ponder.design.Input;
import dev.ponder.program.CompiledGoal;
import dev.ponder.situation.Value;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an export declares, with an identifier for each name: fields, enums, scoring functions, goals and profiles. */
record ExportModel(
        Symbol design,
        List<Field> fields,
        List<Enumeration> enumerations,
        List<ScoreFunction> functions,
        List<Rule> rules,
        List<ProfileWeights> profiles) {
    record Symbol(String name, String identifier, String note) {}

    record Enumeration(Symbol type, List<Symbol> members) {}

    /** An input. Only a choice has options; those of {@code target.kind} are among the kinds. */
    record Field(Input input, String identifier, @Nullable Enumeration options) {
        Value defaultValue() {
            return input.interpret(null).value();
        }
    }

    /** The function that scores a goal or a shared entry. */
    record ScoreFunction(Symbol symbol, String body) {}

    /** The row of an unmuted goal in the generated table. Its kinds are null if it takes any kind of target. */
    record Rule(
            Symbol goal,
            String function,
            CompiledGoal compiled,
            @Nullable List<Symbol> kinds) {}

    /** A profile: the multipliers that it names, and whether it has the other goals too. */
    record ProfileWeights(Symbol profile, Map<Symbol, Double> multipliers, boolean hasOthers) {}

    Stream<Field> fields(boolean ofTarget) {
        return fields.stream().filter(field -> field.input().belongsToTarget() == ofTarget);
    }
}
