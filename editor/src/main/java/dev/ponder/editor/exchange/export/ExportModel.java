package dev.ponder.editor.exchange.export;

import dev.ponder.design.Input;
import dev.ponder.program.CompiledGoal;
import dev.ponder.situation.Value;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the walk found, with an identifier for each name. */
record ExportModel(
        Symbol design,
        List<Field> fields,
        List<Enumeration> enumerations,
        List<Routine> routines,
        List<Rule> rules,
        List<Cast> casts) {
    record Symbol(String name, String identifier, String note) {}

    record Enumeration(Symbol type, List<Symbol> members) {}

    /** An input. Only a choice has options; those of {@code target.kind} are among the kinds. */
    record Field(Input input, String identifier, @Nullable Enumeration options) {
        Value preset() {
            return input.interpret(null).value();
        }
    }

    /** The function that scores a goal or a shared entry. */
    record Routine(Symbol symbol, String body) {}

    /** How a goal that is not muted competes. Its kinds are null if it takes any. */
    record Rule(
            Symbol goal,
            String routine,
            CompiledGoal compiled,
            @Nullable List<Symbol> kinds) {}

    /** A profile: the multipliers that it names, and whether it has the other goals too. */
    record Cast(Symbol profile, Map<Symbol, Double> multipliers, boolean hasOthers) {}

    Stream<Field> fields(boolean ofTarget) {
        return fields.stream().filter(field -> field.input().belongsToTarget() == ofTarget);
    }
}
