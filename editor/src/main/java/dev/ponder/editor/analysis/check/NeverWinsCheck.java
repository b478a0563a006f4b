package dev.ponder.editor.analysis.check;

import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.program.CompiledGoal;
import dev.ponder.score.RankOrder;
import dev.ponder.text.Names;
import dev.ponder.text.Rounding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds the goals that won neither in the sample nor in a search made for them. */
final class NeverWinsCheck {
    /** A goal as one kind of character has it. */
    private record Role(ProfileGoals cast, CompiledGoal goal) {}

    private final ScoreBounds scoreBounds;
    private final HillClimb search;
    private final int sample;
    /** For each profile, the best of the goals that are eligible whatever happens. */
    private final Map<Integer, CompiledGoal> fallbacks = new HashMap<>();

    private final List<Finding> findings = new ArrayList<>();
    private int unsettled;

    NeverWinsCheck(
            ScoreBounds scoreBounds,
            List<ProfileGoals> casts,
            WinnerCounts poll,
            HillClimb search,
            PriorityShadowCheck shutOut) {
        this.scoreBounds = scoreBounds;
        this.search = search;
        sample = poll.size();
        Map<Integer, List<Role>> losers = new TreeMap<>();
        for (ProfileGoals cast : casts) {
            cast.steady().stream()
                    .filter(goal -> !goal.targeted() && scoreBounds.bounds(goal).lowest() > goal.minScore())
                    .min((one, other) -> RankOrder.compare(
                            one.priority(),
                            scoreBounds.bounds(one).lowest(),
                            one.task(),
                            other.priority(),
                            scoreBounds.bounds(other).lowest(),
                            other.task()))
                    .ifPresent(goal -> fallbacks.put(cast.profile(), goal));
            cast.goals().stream()
                    .filter(goal -> !poll.hasWon(goal) && !shutOut.explains(cast, goal))
                    .forEach(goal -> losers.computeIfAbsent(goal.task(), unused -> new ArrayList<>())
                            .add(new Role(cast, goal)));
        }
        losers.forEach(this::judge);
    }

    List<Finding> findings() {
        return findings;
    }

    int unsettled() {
        return unsettled;
    }

    private void judge(int task, List<Role> roles) {
        List<String> reasons = new ArrayList<>();
        for (Role role : roles) {
            String reason = plainReason(role.cast(), role.goal());
            if (reason == null) {
                HillClimb.Result result = search.forWin(role.cast(), role.goal());
                if (result.outcome() == HillClimb.Outcome.FOUND) {
                    return;
                }
                reason = result.outcome() == HillClimb.Outcome.GAVE_UP
                        ? null
                        : searchedReason(role.goal(), result.rivals());
            }
            if (reason != null) {
                reasons.add(reason);
            }
        }
        if (reasons.size() < roles.size()) {
            unsettled++;
        } else {
            findings.add(Finding.warning(
                    new Place(Section.TASK, task),
                    "it never won in a sample of " + WinShares.count(sample) + " situations" + reasons.get(0)));
        }
    }

    /** Returns why the bounds of its score rule a win out, or null if they do not. */
    private @Nullable String plainReason(ProfileGoals cast, CompiledGoal goal) {
        double highest = scoreBounds.bounds(goal).highest();
        double minScore = goal.minScore();
        if (highest <= minScore) {
            return highest > 0
                    ? ": it scores at most %s, not above its minScore of %s; lower that, or raise its weight"
                            .formatted(Rounding.brief(highest), Rounding.brief(minScore))
                    : goal.weight() == 0
                            ? ": its weight is 0; raise that, or mute the goal"
                            : goal.multiplier() == 0
                                    ? ": its profile multiplies it by 0; raise that, or mute the goal"
                                    : ": it always scores 0; look for a curve that stays at 0";
        }
        CompiledGoal fallback = fallbacks.get(cast.profile());
        if (fallback == null || fallback.priority() != goal.priority()) {
            return null;
        }
        double floor = scoreBounds.bounds(fallback).lowest();
        return RankOrder.compareScores((1 - cast.variety()) * floor, highest) < 0
                ? ": it scores at most %s, and %s at least %s; raise its weight"
                        .formatted(
                                Rounding.brief(highest),
                                Names.quoted(scoreBounds.scorer.name(fallback)),
                                Rounding.brief(floor))
                : null;
    }

    private String searchedReason(CompiledGoal goal, List<CompiledGoal> rivals) {
        if (rivals.isEmpty()) {
            return ", nor in a search: together its considerations keep it from scoring above %s; look for two that rule each other out"
                    .formatted(Rounding.brief(goal.minScore()));
        }
        boolean outranked = rivals.stream().anyMatch(rival -> rival.priority() > goal.priority());
        return ", nor in a search: it loses to %s; raise its %s"
                .formatted(
                        Finding.listed(rivals.stream()
                                .map(rival -> Names.quoted(scoreBounds.scorer.name(rival)))
                                .toList()),
                        outranked ? "priority" : "weight");
    }
}
