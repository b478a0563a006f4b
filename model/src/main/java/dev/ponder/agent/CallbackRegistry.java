package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.InputType;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The functions that a game has registered, by name. It may have more than its design uses. */
public final class CallbackRegistry {
    private record Entry<T>(String name, T function) {}

    public @Nullable TaskEndCallback taskEnd;

    private final Map<String, Entry<Supplier<ActionCallback>>> actions = new LinkedHashMap<>();
    private final Map<String, Entry<ToDoubleBiFunction<AgentCore, @Nullable TargetCore>>> predicates =
            new LinkedHashMap<>();

    /** Takes what gives the action for each run. */
    public void addAction(String name, Supplier<ActionCallback> maker) {
        add(actions, "action", name, maker);
    }

    /** Takes a function of an agent and, for a {@code target.X} input, its target. It returns 1, 0 or NaN. */
    public void addPredicate(String name, ToDoubleBiFunction<AgentCore, @Nullable TargetCore> predicate) {
        add(predicates, "predicate", name, predicate);
    }

    ActionCallback action(String key) {
        return requireNonNull(actions.get(key)).function().get();
    }

    double ask(String key, AgentCore agent, @Nullable TargetCore target) {
        return requireNonNull(predicates.get(key)).function().applyAsDouble(agent, target);
    }

    Stream<String> predicateNames() {
        return predicates.values().stream().map(Entry::name);
    }

    /** Returns every reason why an agent of that profile could not run. */
    List<String> missing(LoadedDesign design, ProfileKey profile) {
        List<String> errors = new ArrayList<>();
        for (CompiledTask task : design.simpleTasksOf(profile)) {
            if (!actions.containsKey(design.actionKeys[task.index()])) {
                String why = unregistered("action", task.body().action(), actions.values());
                errors.add("task " + Names.quoted(task.name()) + why);
            }
        }
        for (CompiledInput input : design.tables.inputs()) {
            if (input.type() == InputType.PREDICATE && !predicates.containsKey(design.inputKeys[input.index()])) {
                String why = unregistered("predicate", input.name(), predicates.values());
                errors.add("input " + Names.quoted(input.name()) + why);
            }
        }
        return errors;
    }

    private static <T> void add(Map<String, Entry<T>> entries, String noun, String name, T function) {
        if (entries.putIfAbsent(Names.key(name), new Entry<>(name, function)) != null) {
            throw new IllegalArgumentException("the " + noun + " " + Names.quoted(name) + " is already registered");
        }
    }

    private static <T> String unregistered(String noun, String name, Collection<Entry<T>> known) {
        return ": the game has registered "
                + LoadedDesign.no(noun, name, known.stream().map(Entry::name));
    }
}
