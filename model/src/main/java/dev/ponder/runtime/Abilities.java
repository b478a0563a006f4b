package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Input;
import dev.ponder.former.plan.Operator;
import dev.ponder.former.score.Goal;
import dev.ponder.program.InputType;
import dev.ponder.program.TaskKind;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The functions that a game has registered, by name. It may have more than its design uses. */
final class Abilities<C> {
    /** A predicate of either sort. */
    @FunctionalInterface
    interface Question<C> {
        /** Returns 1, 0 or NaN. */
        double answer(C self, @Nullable Object target);
    }

    private record Entry<T>(String name, T function) {}

    private final Map<String, Entry<Supplier<? extends Action<C>>>> actions = new LinkedHashMap<>();
    private final Map<String, Entry<Question<C>>> predicates = new LinkedHashMap<>();

    void addAction(String name, Supplier<? extends Action<C>> maker) {
        add(actions, "action", name, maker);
    }

    void addPredicate(String name, Question<C> question) {
        add(predicates, "predicate", name, question);
    }

    Action<C> actionFor(Routine routine) {
        return requireNonNull(actions.get(routine.actionKey())).function().get();
    }

    Question<C> predicate(Input input) {
        return requireNonNull(predicates.get(Names.key(input.name()))).function();
    }

    /** Returns every reason why an agent with these goals could not run. */
    List<String> lacks(Blueprint blueprint, List<Goal> goals) {
        List<String> errors = new ArrayList<>();
        goals.stream()
                .flatMap(goal -> blueprint.planner().tasksFor(goal.task()).stream())
                .mapToInt(Operator::index)
                .distinct()
                .sorted()
                .mapToObj(blueprint::routine)
                .filter(routine -> routine.kind() == TaskKind.SIMPLE && !actions.containsKey(routine.actionKey()))
                .forEach(routine -> errors.add("task " + Names.quoted(routine.name()) + ": "
                        + missing(actions, "action", routine.task().action())));
        for (Input input : blueprint.predicates()) {
            if (!predicates.containsKey(Names.key(input.name()))) {
                errors.add(
                        "input " + Names.quoted(input.name()) + ": " + missing(predicates, "predicate", input.name()));
            }
        }
        return errors;
    }

    /** Returns an error for each registered predicate that the design has as an input of another type. */
    List<String> misfits(Blueprint blueprint) {
        return predicates.values().stream()
                .map(entry -> misfit(blueprint, entry.name()))
                .filter(Objects::nonNull)
                .toList();
    }

    static @Nullable String misfit(Blueprint blueprint, String predicate) {
        Input input = blueprint.scorer().catalog().input(predicate);
        return input == null || input.type() == InputType.PREDICATE
                ? null
                : "input %s is a %s, but the game registers it as a predicate"
                        .formatted(Names.quoted(input.name()), input.type().word());
    }

    private static <T> void add(Map<String, Entry<T>> entries, String noun, String name, T function) {
        if (entries.putIfAbsent(Names.key(name), new Entry<>(name, function)) != null) {
            throw new IllegalArgumentException("the " + noun + " " + Names.quoted(name) + " is already registered");
        }
    }

    private static <T> String missing(Map<String, Entry<T>> entries, String noun, String name) {
        return "the game has registered no " + noun + " " + Names.quoted(name)
                + Names.suggestion(
                        name, entries.values().stream().map(Entry::name).toList());
    }
}
