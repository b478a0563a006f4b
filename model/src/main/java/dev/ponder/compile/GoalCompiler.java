package dev.ponder.compile;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Catalog;
import dev.ponder.design.DesignCheck;
import dev.ponder.design.GoalSettings;
import dev.ponder.design.Pick;
import dev.ponder.design.Profile;
import dev.ponder.design.ProfileVariant;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.design.Trait;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledPick;
import dev.ponder.program.CompiledProfile;
import dev.ponder.program.CompiledTrait;
import dev.ponder.program.Term;
import dev.ponder.text.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compiles the goals and the picks, and what each profile and trait changes in them. */
final class GoalCompiler {
    private final Catalog catalog;
    private final DesignCheck check;
    private final CompiledInput[] inputs;
    private final TermCompiler terms;
    private final Map<Integer, CompiledGoal> goals = new LinkedHashMap<>();

    /** {@code known} gives the goal at a position if that need not be compiled again. */
    GoalCompiler(
            Catalog catalog,
            DesignCheck check,
            CompiledInput[] inputs,
            ExpressionCompiler expressions,
            IntFunction<@Nullable CompiledGoal> known) {
        this.catalog = catalog;
        this.check = check;
        this.inputs = inputs;
        terms = new TermCompiler(catalog, expressions);
        List<Task> tasks = catalog.design().tasks();
        for (int i = 0; i < tasks.size(); i++) {
            if (tasks.get(i).isGoal() && !tasks.get(i).settings().muted()) {
                CompiledGoal same = known.apply(i);
                goals.put(
                        i,
                        same != null
                                ? same
                                : goal(i, tasks.get(i), check.brokenGoals().contains(i) ? null : terms));
            }
        }
    }

    CompiledGoal[] all() {
        return goals.values().toArray(CompiledGoal[]::new);
    }

    /** Returns null for a task with no pick, or with errors in it. */
    @Nullable
    CompiledPick pick(int task) {
        Pick pick = catalog.design().tasks().get(task).pick();
        return pick == null
                        || check.brokenGoals().contains(task)
                        || check.brokenTasks().contains(task)
                ? null
                : new CompiledPick(
                        (Term.Branch) terms.compile(pick.score()), kinds(pick.targets()), pick.most(), pick.claim());
    }

    CompiledProfile[] profiles() {
        return IntStream.range(0, check.profiles().size())
                .mapToObj(this::profile)
                .toArray(CompiledProfile[]::new);
    }

    private CompiledProfile profile(int index) {
        ProfileVariant variant = check.profiles().get(index);
        Profile profile = variant.profile();
        TermCompiler its = terms.forProfile(variant);
        Map<Integer, CompiledGoal> changed = new TreeMap<>();
        for (int task :
                variant.changedGoals().stream().filter(goals::containsKey).toArray()) {
            changed.put(
                    task,
                    goal(
                            task,
                            variant.catalog().design().tasks().get(task),
                            variant.brokenGoals().contains(task) ? null : its));
        }
        SortedMap<Integer, Term.Branch> pickScores = new TreeMap<>();
        for (int task : variant.changedGoals().stream().toArray()) {
            Pick pick = catalog.design().tasks().get(task).pick();
            if (pick != null && !variant.brokenGoals().contains(task)) {
                pickScores.put(task, (Term.Branch) its.compile(pick.score()));
            }
        }
        multipliers(profile.multipliers())
                .forEach((task, factor) -> changed.put(
                        task,
                        requireNonNull(changed.getOrDefault(task, goals.get(task)))
                                .withMultiplier(factor)));
        return new CompiledProfile(
                index,
                profile.name(),
                requireNonNullElse(profile.variety(), 0.0),
                profile.tasks() == null ? null : positions(profile.tasks()),
                changed.values().toArray(CompiledGoal[]::new),
                pickScores,
                InputCompiler.defaults(catalog, inputs, profile.state(), false));
    }

    CompiledTrait trait(Trait trait) {
        return new CompiledTrait(trait.name(), positions(trait.tasks()), multipliers(trait.multipliers()));
    }

    /** Takes no compiler of terms for a goal that is broken. */
    private CompiledGoal goal(int index, Task task, @Nullable TermCompiler compiler) {
        GoalSettings settings = task.settings();
        return new CompiledGoal(
                index,
                compiler == null ? null : (Term.Branch) compiler.compile(requireNonNull(task.score())),
                !settings.targets().isEmpty(),
                kinds(settings.targets()),
                settings.claim(),
                settings.weight(),
                1,
                settings.priority(),
                settings.minScore(),
                settings.momentum(),
                settings.cooldown(),
                settings.retry());
    }

    private int[] kinds(List<String> names) {
        return Names.indexOf(names, GoalSettings.ANY_KIND) >= 0
                ? new int[0]
                : names.stream().mapToInt(catalog::kindPosition).toArray();
    }

    private int[] positions(List<String> names) {
        return names.stream()
                .mapToInt(name -> catalog.indexOf(Section.TASK, name))
                .filter(goals::containsKey)
                .toArray();
    }

    private SortedMap<Integer, Double> multipliers(Map<String, Double> byName) {
        SortedMap<Integer, Double> byTask = new TreeMap<>();
        byName.forEach((goal, factor) -> byTask.put(catalog.indexOf(Section.TASK, goal), Math.max(0, factor)));
        byTask.keySet().retainAll(goals.keySet());
        return byTask;
    }
}
