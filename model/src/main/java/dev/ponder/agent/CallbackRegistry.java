package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.InputType;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/** The functions that a game has registered, by name. It may have more than its design uses. */
public final class CallbackRegistry {
    private record Action(String name, Supplier<ActionCallback> maker) {}

    public @Nullable TaskEndCallback taskEnd;

    final Map<String, AskedInput> askable = new LinkedHashMap<>();

    private final Map<String, Action> actions = new LinkedHashMap<>();

    /** Those that the present design has, of the agent and of a target. */
    private AskedInput[] ownAsked = {};

    private AskedInput[] targetAsked = {};

    /** Takes what gives the action for each run. */
    public void addAction(String name, Supplier<ActionCallback> maker) {
        requireNew(actions.putIfAbsent(Names.key(name), new Action(name, maker)), "action", name);
    }

    /** Takes the type of a predicate, whose function returns 1, 0 or NaN, or that of a number. */
    public void addAsked(
            LoadedDesign design,
            String name,
            InputType type,
            double keepSeconds,
            ToDoubleBiFunction<AgentCore, @Nullable TargetCore> function) {
        AskedInput input = new AskedInput(name, Names.key(name), type, function, keepSeconds, -1);
        input.check(design);
        requireNew(askable.putIfAbsent(input.key(), input), input.noun(), name);
        bind(design);
    }

    /** Finds the slots of the predicates and the sensors in a design. */
    void bind(LoadedDesign design) {
        ownAsked = bind(design, false);
        targetAsked = bind(design, true);
    }

    AskedInput[] asked(boolean ofTarget) {
        return ofTarget ? targetAsked : ownAsked;
    }

    AskedInput asked(boolean ofTarget, int slot) {
        for (AskedInput input : asked(ofTarget)) {
            if (input.slot() == slot) {
                return input;
            }
        }
        // Only a forged save has any other slot unasked.
        return new AskedInput("", "", InputType.NUMBER, (agent, target) -> Double.NaN, 0, slot);
    }

    boolean hasAction(String key) {
        return actions.containsKey(key);
    }

    ActionCallback action(String key) {
        return requireNonNull(actions.get(key)).maker().get();
    }

    /** Returns every reason why an agent of that profile could not run. */
    List<String> missing(LoadedDesign design, ProfileKey profile) {
        List<String> errors = new ArrayList<>();
        for (CompiledTask task : design.simpleTasksOf(profile)) {
            if (!hasAction(design.actionKeys[task.index()])) {
                String why = LoadedDesign.no(
                        "action",
                        task.body().action(),
                        actions.values().stream().map(Action::name));
                errors.add("task " + Names.quoted(task.name()) + ": the game has registered " + why);
            }
        }
        for (CompiledInput input : design.tables.inputs()) {
            if (input.type() == InputType.PREDICATE && !askable.containsKey(Names.key(input.name()))) {
                String why = LoadedDesign.no(
                        "predicate", input.name(), askable.values().stream().map(AskedInput::name));
                errors.add("input " + Names.quoted(input.name()) + ": the game has registered " + why);
            }
        }
        return errors;
    }

    private AskedInput[] bind(LoadedDesign design, boolean ofTarget) {
        List<AskedInput> found = new ArrayList<>();
        for (AskedInput asked : askable.values()) {
            CompiledInput input = design.tables.input(asked.name());
            if (input != null && input.ofTarget() == ofTarget) {
                found.add(asked.at(input.slot()));
            }
        }
        return found.toArray(new AskedInput[0]);
    }

    private static void requireNew(@Nullable Object earlier, String noun, String name) {
        if (earlier != null) {
            throw new IllegalArgumentException("the " + noun + " " + Names.quoted(name) + " is already registered");
        }
    }
}
