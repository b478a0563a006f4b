package dev.ponder.program;

import dev.ponder.text.Names;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The tables of one design. Nothing in them ever changes, so agents and threads share one. */
public final class CompiledDesign {
    /** How deep groups may nest, and tasks too. */
    public static final int MAX_DEPTH = 32;
    /** How many considerations the goals may have between them, once every shared one is counted out. */
    public static final int MAX_CONSIDERATIONS = 1_000_000;

    private final String name;
    private final CompiledInput[] inputs;
    private final List<String> kinds;
    private final CompiledCondition[] conditions;
    private final CompiledTask[] tasks;
    private final CompiledProfile allGoals;
    private final CompiledProfile[] profiles;
    private final Map<String, Integer> inputsByName;
    private final Map<String, Integer> kindsByName;
    private final Map<String, Integer> tasksByName;
    private final Map<String, Integer> profilesByName;

    /**
     * Takes the tables, which the caller must not change afterwards.
     *
     * @param kinds the kinds of target that goals name
     * @param allGoals what an agent with no profile has
     */
    public CompiledDesign(
            String name,
            CompiledInput[] inputs,
            List<String> kinds,
            CompiledCondition[] conditions,
            CompiledTask[] tasks,
            CompiledProfile allGoals,
            CompiledProfile[] profiles) {
        this.name = name;
        this.inputs = inputs;
        this.kinds = kinds;
        this.conditions = conditions;
        this.tasks = tasks;
        this.allGoals = allGoals;
        this.profiles = profiles;
        inputsByName = byName(Arrays.asList(inputs), CompiledInput::name);
        kindsByName = byName(kinds, kind -> kind);
        tasksByName = byName(Arrays.asList(tasks), CompiledTask::name);
        profilesByName = byName(Arrays.asList(profiles), CompiledProfile::name);
    }

    public String name() {
        return name;
    }

    public CompiledInput[] inputs() {
        return inputs;
    }

    public List<String> kinds() {
        return kinds;
    }

    public CompiledCondition[] conditions() {
        return conditions;
    }

    public CompiledTask[] tasks() {
        return tasks;
    }

    public CompiledProfile allGoals() {
        return allGoals;
    }

    public CompiledProfile[] profiles() {
        return profiles;
    }

    public @Nullable CompiledInput input(String name) {
        int index = indexOf(inputsByName, name);
        return index < 0 ? null : inputs[index];
    }

    public @Nullable CompiledTask task(String name) {
        int index = indexOf(tasksByName, name);
        return index < 0 ? null : tasks[index];
    }

    public @Nullable CompiledProfile profile(String name) {
        int index = indexOf(profilesByName, name);
        return index < 0 ? null : profiles[index];
    }

    /** Returns the position of a kind of target, or -1 if no goal names it. */
    public int kind(String name) {
        return indexOf(kindsByName, name);
    }

    /** Returns the numbers of a new blackboard, for a target or for an agent. */
    public double[] defaults(boolean ofTarget) {
        int size = 0;
        for (CompiledInput input : inputs) {
            size += input.ofTarget() == ofTarget ? input.width() : 0;
        }
        double[] numbers = new double[size];
        for (CompiledInput input : inputs) {
            if (input.ofTarget() == ofTarget) {
                System.arraycopy(input.defaults(), 0, numbers, input.slot(), input.width());
            }
        }
        return numbers;
    }

    private static int indexOf(Map<String, Integer> byName, String name) {
        return byName.getOrDefault(Names.key(name), -1);
    }

    private static <T> Map<String, Integer> byName(List<T> rows, Function<T, String> name) {
        Map<String, Integer> byName = new HashMap<>();
        for (int i = 0; i < rows.size(); i++) {
            byName.putIfAbsent(Names.key(name.apply(rows.get(i))), i);
        }
        return byName;
    }
}
