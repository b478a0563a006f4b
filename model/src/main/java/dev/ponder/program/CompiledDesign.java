package dev.ponder.program;

import dev.ponder.text.Names;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The tables of one design. Nothing in them ever changes, so agents and threads share one.
 *
 * @param kinds the kinds of target that goals name, each as its {@link Names#key}
 * @param allGoals what an agent with no profile has
 */
public record CompiledDesign(
        String name,
        CompiledInput[] inputs,
        List<String> kinds,
        CompiledCondition[] conditions,
        CompiledTask[] tasks,
        CompiledProfile allGoals,
        CompiledProfile[] profiles,
        Lookups lookups) {
    /** How deep groups may nest, and tasks too. */
    public static final int MAX_DEPTH = 32;
    /** How many considerations the goals may have between them, once every shared one is counted out. */
    public static final int MAX_CONSIDERATIONS = 1_000_000;

    /** What follows from the tables: the first row of each name, under the name's key, and the defaults slot by slot. */
    public record Lookups(
            Map<String, CompiledInput> inputs,
            Map<String, CompiledTask> tasks,
            Map<String, CompiledProfile> profiles,
            double[] ownDefaults,
            double[] targetDefaults) {}

    public CompiledDesign(
            String name,
            CompiledInput[] inputs,
            List<String> kinds,
            CompiledCondition[] conditions,
            CompiledTask[] tasks,
            CompiledProfile allGoals,
            CompiledProfile[] profiles) {
        this(name, inputs, kinds, conditions, tasks, allGoals, profiles, lookups(inputs, tasks, profiles));
    }

    public @Nullable CompiledInput input(String name) {
        return lookups.inputs.get(Names.key(name));
    }

    public @Nullable CompiledTask task(String name) {
        return lookups.tasks.get(Names.key(name));
    }

    public @Nullable CompiledProfile profile(String name) {
        return lookups.profiles.get(Names.key(name));
    }

    /** Returns the position of a kind of target, or -1 if no goal names it. */
    public int kind(String name) {
        return kinds.indexOf(Names.key(name));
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

    private static Lookups lookups(CompiledInput[] inputs, CompiledTask[] tasks, CompiledProfile[] profiles) {
        return new Lookups(
                byName(inputs, CompiledInput::name),
                byName(tasks, CompiledTask::name),
                byName(profiles, CompiledProfile::name),
                defaults(inputs, false),
                defaults(inputs, true));
    }

    private static <T> Map<String, T> byName(T[] rows, Function<T, String> name) {
        return Arrays.stream(rows)
                .collect(Collectors.toMap(name.andThen(Names::key), row -> row, (first, next) -> first));
    }
}
