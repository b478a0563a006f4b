package dev.ponder.agent;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledProfile;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.InputType;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The functions that a game has registered, by name. It may have more than its design uses. */
public final class CallbackRegistry {
    /** A predicate about an agent or, with a target, about that. */
    @FunctionalInterface
    public interface PredicateCallback {
        /** Returns 1, 0 or NaN. */
        double answer(AgentCore agent, @Nullable TargetCore target);
    }

    private record Entry<T>(String name, T function) {}

    private final Map<String, Entry<Supplier<ActionCallback>>> actions = new LinkedHashMap<>();
    private final Map<String, Entry<PredicateCallback>> predicates = new LinkedHashMap<>();

    /** Takes what gives the action for each run. */
    public void addAction(String name, Supplier<ActionCallback> maker) {
        add(actions, "action", name, maker);
    }

    public void addPredicate(LoadedDesign design, String name, PredicateCallback predicate) {
        String misfit = misfit(design, name);
        if (misfit != null) {
            throw design.error(misfit);
        }
        add(predicates, "predicate", name, predicate);
    }

    ActionCallback action(String key) {
        return requireNonNull(actions.get(key)).function().get();
    }

    PredicateCallback predicate(String key) {
        return requireNonNull(predicates.get(key)).function();
    }

    /** Returns every reason why an agent of that profile could not run. */
    List<String> missing(LoadedDesign design, CompiledProfile profile) {
        List<String> errors = new ArrayList<>();
        for (CompiledTask task : design.simpleTasksOf(profile)) {
            if (!actions.containsKey(design.actionKey(task))) {
                errors.add("task " + Names.quoted(task.name()) + ": "
                        + unknown(actions, "action", task.body().action()));
            }
        }
        for (CompiledInput input : design.tables().inputs()) {
            if (input.type() == InputType.PREDICATE && !predicates.containsKey(design.inputKey(input))) {
                errors.add(
                        "input " + Names.quoted(input.name()) + ": " + unknown(predicates, "predicate", input.name()));
            }
        }
        return errors;
    }

    /** Returns an error for each registered predicate that the design has as an input of another type. */
    List<String> misfits(LoadedDesign design) {
        return predicates.values().stream()
                .map(entry -> misfit(design, entry.name()))
                .filter(Objects::nonNull)
                .collect(toList());
    }

    private static @Nullable String misfit(LoadedDesign design, String predicate) {
        CompiledInput input = design.tables().input(predicate);
        return input == null || input.type() == InputType.PREDICATE
                ? null
                : "input " + Names.quoted(input.name()) + " is a "
                        + input.type().word() + ", but the game registers it as a predicate";
    }

    private static <T> void add(Map<String, Entry<T>> entries, String noun, String name, T function) {
        if (entries.putIfAbsent(Names.key(name), new Entry<>(name, function)) != null) {
            throw new IllegalArgumentException("the " + noun + " " + Names.quoted(name) + " is already registered");
        }
    }

    private static <T> String unknown(Map<String, Entry<T>> entries, String noun, String name) {
        return "the game has registered no " + noun + " " + Names.quoted(name)
                + Names.suggestion(
                        name, entries.values().stream().map(Entry::name).collect(toList()));
    }
}
