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

/** Finds the goals that never win: neither in the random sample nor in a {@link HillClimb} aimed at them. */
final class NeverWinsCheck {
    /** A goal as one profile has it. */
    private record ProfileGoal(ProfileGoals profile, CompiledGoal goal) {}

    private final ScoreBounds scoreBounds;
    private final HillClimb search;
    private final int sample;
    /** For each profile, the best of the goals that are eligible in every situation. */
    private final Map<Integer, CompiledGoal> fallbacks = new HashMap<>();

    private final List<Finding> findings = new ArrayList<>();
    private int unsettled;

    NeverWinsCheck(ScoreBounds scoreBounds, WinnerCounts counts, HillClimb search, PriorityShadowCheck shadows) {

        this.scoreBounds = scoreBounds;
        this.search = search;
        sample = counts.size();
        Map<Integer, List<ProfileGoal>> losers = new TreeMap<>();
        for (ProfileGoals profile : counts.profiles) {
            profile.alwaysAvailable().stream()
                    .filter(goal -> !goal.targeted() && lowest(goal) > goal.minScore())
                    .min(GoalComparison.rankOrder(this::lowest))
                    .ifPresent(goal -> fallbacks.put(profile.index(), goal));
            profile.goals().stream()
                    .filter(goal -> !counts.hasWon(goal) && !shadows.explains(profile, goal))
                    .forEach(goal -> losers.computeIfAbsent(goal.task(), unused -> new ArrayList<>())
                            .add(new ProfileGoal(profile, goal)));
        }
        losers.forEach(this::check);
    }

    List<Finding> findings() {
        return findings;
    }

    int unsettled() {
        return unsettled;
    }

    private void check(int task, List<ProfileGoal> entries) {
        List<String> reasons = new ArrayList<>();
        for (ProfileGoal entry : entries) {
            String reason = reasonFromBounds(entry.profile(), entry.goal());
            if (reason == null) {
                HillClimb.Result result = search.findWin(entry.profile(), entry.goal());
                if (result.outcome() == HillClimb.Outcome.FOUND) {
                    return;
                }
                reason = result.outcome() == HillClimb.Outcome.GAVE_UP
                        ? null
                        : reasonFromSearch(entry.goal(), result.rivals());
            }
            if (reason != null) {
                reasons.add(reason);
            }
        }
        if (reasons.size() < entries.size()) {
            unsettled++;
        } else {
            findings.add(Finding.warning(
                    new Place(Section.TASK, task),
                    "it never won in a sample of " + WinShares.count(sample) + " situations" + reasons.get(0)));
        }
    }

    /** Returns why the bounds of its score rule a win out, or null if they do not. */
    private @Nullable String reasonFromBounds(ProfileGoals profile, CompiledGoal goal) {
        double highest = scoreBounds.bounds(goal).highest();
        double minScore = goal.minScore();
        if (highest <= minScore) {
            if (highest > 0) {
                return ": it scores at most %s, not above its minScore of %s; lower that, or raise its weight"
                        .formatted(Rounding.brief(highest), Rounding.brief(minScore));
            }
            return goal.weight() == 0
                    ? ": its weight is 0; raise that, or mute the goal"
                    : goal.multiplier() == 0
                            ? ": its profile multiplies it by 0; raise that, or mute the goal"
                            : ": it always scores 0; look for a curve that stays at 0";
        }
        CompiledGoal fallback = fallbacks.get(profile.index());
        if (fallback == null || fallback.priority() != goal.priority()) {
            return null;
        }
        double floor = lowest(fallback);
        return RankOrder.compareScores((1 - profile.variety()) * floor, highest) < 0
                ? ": it scores at most %s, and %s at least %s; raise its weight"
                        .formatted(Rounding.brief(highest), name(fallback), Rounding.brief(floor))
                : null;
    }

    private String reasonFromSearch(CompiledGoal goal, List<CompiledGoal> rivals) {
        if (rivals.isEmpty()) {
            return ", nor in a search: together its considerations keep it from scoring above %s; look for two that rule each other out"
                    .formatted(Rounding.brief(goal.minScore()));
        }
        String names = Finding.listed(rivals.stream().map(this::name).toList());
        boolean outranked = rivals.stream().anyMatch(rival -> rival.priority() > goal.priority());
        return ", nor in a search: it loses to %s; raise its %s".formatted(names, outranked ? "priority" : "weight");
    }

    private double lowest(CompiledGoal goal) {
        return scoreBounds.bounds(goal).lowest();
    }

    private String name(CompiledGoal goal) {
        return Names.quoted(scoreBounds.scorer.name(goal));
    }
}
