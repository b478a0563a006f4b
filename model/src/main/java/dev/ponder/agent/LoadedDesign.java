package dev.ponder.agent;

import static java.util.stream.Collectors.toList;

import dev.ponder.plan.Relevance;
import dev.ponder.program.AgentProfile;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledInput.Source;
import dev.ponder.program.CompiledProfile;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.CompiledTrait;
import dev.ponder.program.Program;
import dev.ponder.program.TaskKind;
import dev.ponder.score.Blackboard;
import dev.ponder.text.Names;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A program, what to call it in an error, and the lookups and the searches that one brain's agents share. */
public final class LoadedDesign {
    private static final int MAX_KINDS_KEPT = 1000;

    public final Program program;
    public final CompiledDesign tables;

    final String source;
    final CompiledTask[] tasks;
    final String[] actionKeys;

    /** The inputs that {@link GoalTimers} fills. */
    final CompiledInput[] timerInputs;
    /** The game's thread's. */
    final ViewPool views = new ViewPool();
    /** The tasks that have a cooldown and are no goals. */
    final int[] coolingTasks;

    /** An agent holds a selector or a search only during a call, or while it is paused. */
    final Deque<GoalSelector> idleSelectors = new ArrayDeque<>();

    final Deque<PlanSearch> idleSearches = new ArrayDeque<>();
    private final Relevance relevance;
    private final @Nullable PlanCacheKey[] cacheKeys;
    private final @Nullable PreemptTriggers[] triggers;
    private final Map<ProfileKey, AgentProfile> profiles = new HashMap<>();
    private final Map<ProfileKey, List<CompiledTask>> simpleTasks = new HashMap<>();

    private final Map<ProfileKey, ProfileKey> spellings = new HashMap<>();
    private final Map<String, Blackboard> kindDefaults = new HashMap<>();
    private final CompiledInput[] ownInputs;
    private final CompiledInput[] targetInputs;
    private @Nullable DesignOutline outline;
    private @Nullable DesignChanges changes;

    public LoadedDesign(String source, Program program) {
        this.source = source;
        this.program = program;
        tables = program.design();
        tasks = tables.tasks();
        actionKeys = Arrays.stream(tasks)
                .map(task -> Names.key(task.body().action()))
                .toArray(String[]::new);

        Set<Source> timed = EnumSet.of(Source.GOAL, Source.GOAL_TIME, Source.TIME_SINCE);
        timerInputs = inputs().filter(input -> timed.contains(input.source())).toArray(CompiledInput[]::new);
        ownInputs = inputs().filter(input -> !input.ofTarget()).toArray(CompiledInput[]::new);
        targetInputs = inputs().filter(CompiledInput::ofTarget).toArray(CompiledInput[]::new);
        coolingTasks = Arrays.stream(tasks)
                .filter(task -> task.body().cooldown() > 0)
                .mapToInt(CompiledTask::index)
                .toArray();
        cacheKeys = new PlanCacheKey[tasks.length];
        triggers = new PreemptTriggers[tasks.length];
        relevance = new Relevance(tables);
    }

    /** Returns {@code no goal "Fle"; did you mean "Flee"?} */
    static String no(String noun, String name, Stream<String> known) {
        return "no " + noun + " " + Names.quoted(name) + Names.suggestion(name, known.collect(toList()));
    }

    public Stream<String> goalNames() {
        return Arrays.stream(tasks).filter(CompiledTask::goal).map(CompiledTask::name);
    }

    CompiledInput[] inputsOf(boolean target) {
        return target ? targetInputs : ownInputs;
    }

    /** Returns a target of that kind, with its defaults, to copy. */
    Blackboard defaultsOfKind(String kind) {
        Blackboard known = kindDefaults.get(kind);
        if (known == null) {
            known = Blackboard.empty().newTarget(tables, "", kind);
            if (kindDefaults.size() < MAX_KINDS_KEPT) {
                kindDefaults.put(kind, known);
            }
        }
        return known;
    }

    DesignOutline outline() {
        outline = outline != null ? outline : DesignOutline.of(tables);
        return outline;
    }

    DesignChanges changesFrom(LoadedDesign earlier) {
        if (changes == null || changes.before != earlier.outline()) {
            changes = new DesignChanges(earlier.outline(), this);
        }
        return changes;
    }

    RefusalException mismatch(CompiledInput input, String problem) {
        return new RefusalException(source, Arrays.asList("input " + Names.quoted(input.name()) + " " + problem));
    }

    RefusalException unknown(String noun, String name, Stream<String> known) {
        return new RefusalException(source, Arrays.asList("there is " + no(noun, name, known)));
    }

    /** Returns the goals of that profile and those traits, which all agents that have them share. */
    AgentProfile profile(ProfileKey key) {
        return profiles.computeIfAbsent(key, this::resolve);
    }

    /** Returns the names of a profile and traits as this design spells them, in one object for all who have them. */
    ProfileKey spelling(ProfileKey key) {
        ProfileKey known = spellings.get(key);
        if (known == null) {
            known = ProfileKey.of(profile(key));
            spellings.put(key, known);
        }
        return known;
    }

    GoalSelector takeSelector() {
        return idleSelectors.isEmpty() ? new GoalSelector(this) : idleSelectors.pop();
    }

    PlanSearch takeSearch() {
        return idleSearches.isEmpty() ? new PlanSearch(this) : idleSearches.pop();
    }

    /** Returns the simple tasks that a plan for any of the profile's goals could hold, or run beside it. */
    List<CompiledTask> simpleTasksOf(ProfileKey key) {
        return simpleTasks.computeIfAbsent(key, unused -> {
            int[] goals = Arrays.stream(profile(key).goals())
                    .mapToInt(CompiledGoal::task)
                    .toArray();
            return relevantTo(goals)
                    .flatMapToInt(task -> IntStream.concat(
                            IntStream.of(task.index()),
                            Arrays.stream(task.body().during())))
                    .distinct()
                    .mapToObj(index -> tasks[index])
                    .filter(task -> task.kind() == TaskKind.SIMPLE)
                    .collect(toList());
        });
    }

    /** Any thread may call it. */
    synchronized PlanCacheKey cacheKey(int goal) {
        PlanCacheKey key = cacheKeys[goal];
        if (key == null) {
            key = new PlanCacheKey(relevantTo(goal).collect(toList()));
            cacheKeys[goal] = key;
        }
        return key;
    }

    PreemptTriggers triggers(CompiledTask choice) {
        PreemptTriggers known = triggers[choice.index()];
        if (known == null) {
            known = new PreemptTriggers(choice, tasks);
            triggers[choice.index()] = known;
        }
        return known;
    }

    private AgentProfile resolve(ProfileKey key) {
        CompiledProfile profile = key.name() == null ? CompiledProfile.NONE : tables.profile(key.name());
        if (profile == null) {
            throw unknown(
                    "profile", "" + key.name(), Arrays.stream(tables.profiles()).map(CompiledProfile::name));
        }
        BitSet traits = new BitSet();
        for (String trait : key.traits()) {
            if (tables.trait(trait) < 0) {
                throw unknown("trait", trait, Arrays.stream(tables.traits()).map(CompiledTrait::name));
            }
            traits.set(tables.trait(trait));
        }
        return tables.resolve(profile, traits);
    }

    private Stream<CompiledTask> relevantTo(int... goals) {
        return relevance.tasksFor(goals).stream().mapToObj(index -> tasks[index]);
    }

    private Stream<CompiledInput> inputs() {
        return Arrays.stream(tables.inputs());
    }
}
