package dev.ponder.editor.analysis.check;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Design;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.program.AgentProfile;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import dev.ponder.score.ResponseCurves;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoublePredicate;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The goals that an agent with one profile chooses among, without the broken ones. Traits are taken in a goal's favour when it
 * has to win, and against it when it is a rival, so that no warning is wrong for any set of traits.
 *
 * @param index the profile's index, or {@link Scorer#NO_PROFILE}
 * @param name the profile's name; null for an agent that has none
 * @param goals with those that a trait can add, each with every trait's factor above 1
 * @param alwaysAvailable the profile's own goals that have no cooldown and always have a plan, so that they run whenever they rank
 *     first; each with every trait's factor below 1
 */
record ProfileGoals(
        int index,
        @Nullable String name,
        double variety,
        List<CompiledGoal> goals,
        List<CompiledGoal> alwaysAvailable) {
    /**
     * Returns one for an agent with no profile, then one for each profile. The first is left out if the design seems never
     * to run without a profile: the profiles divide the goals among them, and every scenario names one.
     */
    static List<ProfileGoals> all(Scorer scorer) {
        Design design = scorer.design();
        Map<Integer, Boolean> cache = new HashMap<>();
        List<ProfileGoals> all = IntStream.range(
                        Scorer.NO_PROFILE, design.profiles().size())
                .mapToObj(index -> of(scorer, index, cache))
                .toList();
        List<ProfileGoals> named = all.subList(1, all.size());
        int goalCount = all.get(0).goals.size();
        Stream<CompiledGoal> listed = named.stream().flatMap(profile -> profile.goals.stream());
        boolean divided = !named.isEmpty()
                && named.stream()
                        .allMatch(
                                profile -> sound(scorer.profile(profile.index)).count() < goalCount)
                && listed.map(CompiledGoal::task).distinct().count() == goalCount
                && design.scenarios().stream()
                        .allMatch(it -> scorer.catalog().situation(it).profile() != null);
        return divided ? named : all;
    }

    private static ProfileGoals of(Scorer scorer, int index, Map<Integer, Boolean> cache) {
        CompiledDesign design = scorer.compiled();
        AgentProfile plain = scorer.profile(index);
        BitSet everyTrait = new BitSet();
        everyTrait.set(0, design.traits().length);
        List<CompiledGoal> goals = sound(scorer.profile(index, everyTrait))
                .map(goal -> withTraits(goal, plain, design, factor -> factor > 1))
                .toList();
        List<CompiledGoal> available = sound(plain)
                .filter(goal -> goal.cooldown() == 0 && alwaysHasPlan(goal.task(), design.tasks(), cache))
                .map(goal -> withTraits(goal, plain, design, factor -> factor < 1))
                .toList();
        return new ProfileGoals(
                index,
                index == Scorer.NO_PROFILE ? null : plain.name(),
                ResponseCurves.clamp(plain.variety()),
                goals,
                available);
    }

    private static Stream<CompiledGoal> sound(AgentProfile profile) {
        return Stream.of(profile.goals()).filter(goal -> goal.score() != null);
    }

    private static CompiledGoal withTraits(
            CompiledGoal goal, AgentProfile profile, CompiledDesign design, DoublePredicate counts) {
        return goal.withMultiplier(Stream.of(design.traits())
                .mapToDouble(trait -> trait.multipliers().getOrDefault(goal.task(), 1.0))
                .filter(counts)
                .reduce(profile.multiplier(goal.task()), (a, b) -> a * b));
    }

    /** Assumes that any precondition can fail, so that a goal ranked below this task is never wrongly reported. */
    private static boolean alwaysHasPlan(int index, CompiledTask[] tasks, Map<Integer, Boolean> cache) {
        if (!cache.containsKey(index)) {
            CompiledTask task = tasks[index];
            IntStream children = IntStream.of(task.body().children());
            IntPredicate plans = child -> alwaysHasPlan(child, tasks, cache);
            boolean unconditional = task.plannable()
                    && task.rules().needs().length == 0
                    && task.pick() == null
                    && task.body().cooldown() == 0;
            cache.put(
                    index,
                    unconditional
                            && (task.kind() == TaskKind.ABSTRACT
                                    ? children.anyMatch(plans)
                                    : children.allMatch(plans)));
        }
        return requireNonNull(cache.get(index));
    }
}
