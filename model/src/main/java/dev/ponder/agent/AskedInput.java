package dev.ponder.agent;

import dev.ponder.program.CompiledInput;
import dev.ponder.program.InputType;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A predicate or a sensor: an input that the game is asked for, and does not set.
 *
 * @param key that of its name
 * @param function of an agent and, for a {@code target.X} input, its target
 * @param keepSeconds for how long an answer stands
 * @param slot its place in the present design
 */
record AskedInput(
        String name,
        String key,
        InputType type,
        ToDoubleBiFunction<AgentCore, @Nullable TargetCore> function,
        double keepSeconds,
        int slot) {
    String noun() {
        return type == InputType.PREDICATE ? "predicate" : "sensor";
    }

    /** Throws if the design has an input of that name which it cannot stand for. */
    void check(LoadedDesign design) {
        CompiledInput input = design.tables.input(name);
        if (input != null && input.type() != type) {
            throw design.mismatch(input, "is a " + input.type().word() + ", but the game registers it as a " + noun());
        } else if (input != null && input.source() != CompiledInput.Source.GAME) {
            throw design.mismatch(input, "is worked out by Ponder, but the game registers it as a " + noun());
        }
    }

    AskedInput at(int newSlot) {
        return new AskedInput(name, key, type, function, keepSeconds, newSlot);
    }
}
