package dev.ponder.agent;

import static java.util.stream.Collectors.toList;

import dev.ponder.plan.Relevance;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledProfile;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.InputType;
import dev.ponder.program.Program;
import dev.ponder.program.TaskKind;
import dev.ponder.text.Names;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A program, what to call it in an error, and the lookups that one brain's agents need of it. */
public final class LoadedDesign {
    private final String source;
    private final Program program;
    private final CompiledDesign tables;
    private final Relevance relevance;
    private final String[] actionKeys;
    private final String[] inputKeys;
    private final CompiledInput[] timerInputs;
    private final int[] ownPredicates;
    private final int[] targetPredicates;
    private final @Nullable PlanCacheKey[] cacheKeys;
    private final IdentityHashMap<CompiledProfile, List<CompiledTask>> simpleTasks = new IdentityHashMap<>();

    public LoadedDesign(String source, Program program) {
        this.source = source;
        this.program = program;
        tables = program.design();
        relevance = new Relevance(tables);
        actionKeys = Arrays.stream(tables.tasks())
                .map(task -> Names.key(task.body().action()))
                .toArray(String[]::new);
        inputKeys = Arrays.stream(tables.inputs())
                .map(input -> Names.key(input.name()))
                .toArray(String[]::new);
        timerInputs = Arrays.stream(tables.inputs()).filter(GoalTimers::fills).toArray(CompiledInput[]::new);
        ownPredicates = predicateSlots(false);
        targetPredicates = predicateSlots(true);
        cacheKeys = new PlanCacheKey[actionKeys.length];
    }

    public Program program() {
        return program;
    }

    public CompiledDesign tables() {
        return tables;
    }

    public List<String> goalNames() {
        return Arrays.stream(tables.tasks())
                .filter(CompiledTask::goal)
                .map(CompiledTask::name)
                .collect(toList());
    }

    public SetupException error(String error) {
        return new SetupException(source, Collections.singletonList(error));
    }

    /** Says that there is no such entry, and which is the nearest. */
    static String unknown(String noun, String name, Stream<String> known) {
        return "there is no " + noun + " " + Names.quoted(name) + Names.suggestion(name, known.collect(toList()));
    }

    String source() {
        return source;
    }

    CompiledTask task(int index) {
        return tables.tasks()[index];
    }

    /** Returns the profile of that name, or all the goals for null. */
    CompiledProfile profile(@Nullable String name) {
        if (name == null) {
            return tables.allGoals();
        }
        CompiledProfile profile = tables.profile(name);
        if (profile == null) {
            throw error(
                    unknown("profile", name, Arrays.stream(tables.profiles()).map(CompiledProfile::name)));
        }
        return profile;
    }

    String actionKey(CompiledTask task) {
        return actionKeys[task.index()];
    }

    String inputKey(CompiledInput input) {
        return inputKeys[input.index()];
    }

    CompiledInput[] timerInputs() {
        return timerInputs;
    }

    int[] predicates(boolean ofTarget) {
        return ofTarget ? targetPredicates : ownPredicates;
    }

    /** Returns the simple tasks that a plan for any of the profile's goals could hold. */
    List<CompiledTask> simpleTasksOf(CompiledProfile profile) {
        return simpleTasks.computeIfAbsent(profile, unused -> {
            BitSet all = new BitSet();
            for (CompiledGoal goal : profile.goals()) {
                all.or(relevance.tasksFor(goal.task()));
            }
            return all.stream()
                    .mapToObj(this::task)
                    .filter(task -> task.kind() == TaskKind.SIMPLE)
                    .collect(toList());
        });
    }

    PlanCacheKey cacheKey(int goal) {
        PlanCacheKey key = cacheKeys[goal];
        if (key == null) {
            key = new PlanCacheKey(tables, relevance.tasksFor(goal));
            cacheKeys[goal] = key;
        }
        return key;
    }

    private int[] predicateSlots(boolean ofTarget) {
        return Arrays.stream(tables.inputs())
                .filter(input -> input.type() == InputType.PREDICATE && input.ofTarget() == ofTarget)
                .mapToInt(CompiledInput::slot)
                .toArray();
    }
}
