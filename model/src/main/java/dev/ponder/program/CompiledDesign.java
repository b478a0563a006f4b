package dev.ponder.program;

import dev.ponder.text.Names;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tables of one design. Nothing in them ever changes, so agents and threads share one.
 *
 * @param allGoals what an agent with no profile has
 */
public record CompiledDesign(
        String name,
        CompiledInput[] inputs,
        CompiledKind[] kinds,
        CompiledCondition[] conditions,
        CompiledTask[] tasks,
        AgentProfile allGoals,
        CompiledProfile[] profiles,
        CompiledTrait[] traits,
        Lookups lookups) {
    /** How deep groups may nest, and tasks too. */
    public static final int MAX_DEPTH = 32;

    /** How many considerations the goals may have between them, once every shared one is counted out. */
    public static final int MAX_CONSIDERATIONS = 1_000_000;

    /**
     * What follows from the tables: the first position of each name, under the name's key, and the defaults slot by slot.
     *
     * @param rulesReadAllTargets whether a condition, an effect or a cost goes over the targets
     * @param picks whether any task picks; likewise whether any goal or pick claims
     */
    public record Lookups(
            Map<String, Integer> inputs,
            Map<String, Integer> kinds,
            Map<String, Integer> tasks,
            Map<String, Integer> profiles,
            Map<String, Integer> traits,
            double[] ownDefaults,
            double[] targetDefaults,
            boolean rulesReadAllTargets,
            boolean picks,
            boolean claims) {}

    public CompiledDesign(
            String name,
            CompiledInput[] inputs,
            CompiledKind[] kinds,
            CompiledCondition[] conditions,
            CompiledTask[] tasks,
            CompiledGoal[] goals,
            CompiledProfile[] profiles,
            CompiledTrait[] traits) {
        this(
                name,
                inputs,
                kinds,
                conditions,
                tasks,
                AgentProfile.of(goals, CompiledProfile.NONE, Collections.emptyList()),
                profiles,
                traits,
                new Lookups(
                        byName(inputs, CompiledInput::name),
                        byName(kinds, CompiledKind::name),
                        byName(tasks, CompiledTask::name),
                        byName(profiles, CompiledProfile::name),
                        byName(traits, CompiledTrait::name),
                        defaults(inputs, false),
                        defaults(inputs, true),
                        Stream.concat(
                                        Arrays.stream(conditions).map(CompiledCondition::value),
                                        Arrays.stream(tasks)
                                                .flatMap(task -> Arrays.stream(
                                                        task.rules().effects()))
                                                .map(CompiledEffect::value))
                                .anyMatch(Expression::readsAllTargets),
                        Arrays.stream(tasks).anyMatch(task -> task.pick() != null),
                        Arrays.stream(goals).anyMatch(CompiledGoal::claims)
                                || Arrays.stream(tasks)
                                        .anyMatch(task -> task.pick() != null
                                                && task.pick().claims())));
    }

    /** Returns it with the same goals and profiles, but other numbers in them. */
    public CompiledDesign withGoals(CompiledGoal[] goals, CompiledProfile[] tuned) {
        return new CompiledDesign(
                name,
                inputs,
                kinds,
                conditions,
                tasks,
                AgentProfile.of(goals, CompiledProfile.NONE, Collections.emptyList()),
                tuned,
                traits,
                lookups);
    }

    public @Nullable CompiledInput input(String name) {
        return find(inputs, lookups.inputs, name);
    }

    public @Nullable CompiledTask task(String name) {
        return find(tasks, lookups.tasks, name);
    }

    public @Nullable CompiledProfile profile(String name) {
        return find(profiles, lookups.profiles, name);
    }

    /** Returns the position of a kind of target, or -1 if the design does not mention it. */
    public int kind(String name) {
        return lookups.kinds.getOrDefault(Names.key(name), -1);
    }

    /** Returns the position of a trait, or -1. */
    public int trait(String name) {
        return lookups.traits.getOrDefault(Names.key(name), -1);
    }

    /** Lists the goals of an agent with that profile and the traits at those positions. Callers keep the result. */
    public AgentProfile resolve(CompiledProfile profile, BitSet traitsHeld) {
        return profile.index() < 0 && traitsHeld.isEmpty()
                ? allGoals
                : AgentProfile.of(
                        allGoals.goals(),
                        profile,
                        traitsHeld.stream().mapToObj(i -> traits[i]).collect(Collectors.toList()));
    }

    /** Returns the numbers of a new blackboard, for a target or for an agent. */
    public double[] defaults(boolean ofTarget) {
        return (ofTarget ? lookups.targetDefaults : lookups.ownDefaults).clone();
    }

    private static double[] defaults(CompiledInput[] inputs, boolean ofTarget) {
        return Arrays.stream(inputs)
                .filter(input -> input.ofTarget() == ofTarget)
                .flatMapToDouble(input -> Arrays.stream(input.defaults()))
                .toArray();
    }

    private static <T> @Nullable T find(T[] rows, Map<String, Integer> positions, String name) {
        Integer position = positions.get(Names.key(name));
        return position == null ? null : rows[position];
    }

    private static <T> Map<String, Integer> byName(T[] rows, Function<T, String> name) {
        Map<String, Integer> positions = new HashMap<>();
        for (int i = 0; i < rows.length; i++) {
            positions.putIfAbsent(Names.key(name.apply(rows[i])), i);
        }
        return positions;
    }
}
