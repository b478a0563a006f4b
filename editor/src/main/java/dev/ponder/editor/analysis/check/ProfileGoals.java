package dev.ponder.editor.analysis.check;

import dev.ponder.design.Design;
import dev.ponder.design.Profile;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.TaskCondition;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import dev.ponder.score.ResponseCurves;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The goals that one kind of character chooses among, but for broken ones.
 *
 * @param profile a position among the profiles, or {@link Scorer#NO_PROFILE}
 * @param name the profile's; null for a character that has none
 * @param steady the goals that never make way for another while they score: they have no cooldown, and always a plan
 */
record ProfileGoals(
        int profile, @Nullable String name, double variety, List<CompiledGoal> goals, List<CompiledGoal> steady) {
    /** Returns each profile's, after that of a character with no profile unless the design has no use for one. */
    static List<ProfileGoals> all(Scorer scorer) {
        Design design = scorer.design();
        Map<Integer, Boolean> planned = new HashMap<>();

        List<ProfileGoals> casts = new ArrayList<>();
        for (int i = Scorer.NO_PROFILE; i < design.profiles().size(); i++) {
            Profile profile = i == Scorer.NO_PROFILE ? null : design.profiles().get(i);
            List<CompiledGoal> goals = Stream.of(scorer.profile(i).goals())
                    .filter(goal -> goal.score() != null)
                    .toList();
            List<CompiledGoal> steady = goals.stream()
                    .filter(goal -> goal.cooldown() == 0
                            && alwaysHasPlan(goal.task(), scorer.compiled().tasks(), planned))
                    .toList();
            casts.add(new ProfileGoals(
                    i,
                    profile == null ? null : profile.name(),
                    profile == null ? 0 : ResponseCurves.clamp(profile.variety()),
                    goals,
                    steady));
        }
        List<ProfileGoals> profiles = casts.subList(1, casts.size());
        int all = casts.get(0).goals().size();
        boolean divided = !profiles.isEmpty()
                && profiles.stream().allMatch(cast -> cast.goals().size() < all)
                && profiles.stream()
                                .flatMap(cast -> cast.goals().stream())
                                .map(CompiledGoal::task)
                                .distinct()
                                .count()
                        == all
                && design.scenarios().stream()
                        .allMatch(scenario -> scenario.situation().profile() != null);
        return divided ? profiles : casts;
    }

    /** Any condition is taken to be able to block a plan, so that no goal behind it is called dead. */
    private static boolean alwaysHasPlan(int index, CompiledTask[] tasks, Map<Integer, Boolean> known) {
        CompiledTask task = tasks[index];
        Boolean always = known.get(index);
        if (always == null) {
            IntStream children = IntStream.of(task.body().children());
            IntPredicate plans = child -> alwaysHasPlan(child, tasks, known);
            always = task.plannable()
                    && TaskCondition.needs(task).isEmpty()
                    && (task.kind() == TaskKind.ABSTRACT ? children.anyMatch(plans) : children.allMatch(plans));
            known.put(index, always);
        }
        return always;
    }
}
