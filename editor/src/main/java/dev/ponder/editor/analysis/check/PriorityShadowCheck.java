package dev.ponder.editor.analysis.check;

import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.program.CompiledGoal;
import dev.ponder.text.Names;
import dev.ponder.text.Rounding;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Finds the goals that are always eligible, so that no goal of a lower priority can ever win. */
final class PriorityShadowCheck {
    private final Map<Integer, Finding> findings = new TreeMap<>();
    private final Map<Integer, Integer> shadowingPriorities = new HashMap<>();

    PriorityShadowCheck(WinnerCounts counts, HillClimb search) {
        for (ProfileGoals profile : counts.profiles) {
            WinnerCounts.ProfileCounts own = counts.forProfile(profile);
            int priority = own.lowestPriority;
            List<String> below = profile.goals().stream()
                    .filter(goal -> goal.priority() < priority)
                    .map(goal -> Names.quoted(counts.scorer.name(goal)))
                    .toList();
            if (below.isEmpty() || own.idle > 0) {
                continue;
            }
            // No goal below that priority won in the sample, so a goal that is always eligible must have exactly it.
            for (CompiledGoal goal : profile.alwaysAvailable()) {
                if (goal.priority() == priority
                        && !goal.targeted()
                        && search.findIneligible(goal) == HillClimb.Outcome.NOT_FOUND) {
                    shadowingPriorities.put(profile.index(), priority);
                    findings.putIfAbsent(goal.task(), finding(profile, goal, below));
                }
            }
        }
    }

    List<Finding> findings() {
        return List.copyOf(findings.values());
    }

    /** Returns whether a finding already says why this goal cannot win in this profile. */
    boolean explains(ProfileGoals profile, CompiledGoal goal) {
        return goal.priority() < shadowingPriorities.getOrDefault(profile.index(), Integer.MIN_VALUE);
    }

    private static Finding finding(ProfileGoals profile, CompiledGoal goal, List<String> below) {
        double minScore = goal.minScore();
        return Finding.warning(
                new Place(Section.TASK, goal.task()),
                "it has a higher priority and never falls to %s, so it shuts out %s%s; %s minScore, or lower its priority"
                        .formatted(
                                minScore == 0 ? "0" : "its minScore of " + Rounding.brief(minScore),
                                Finding.listed(below),
                                profile.name() == null ? "" : " in profile " + Names.quoted(profile.name()),
                                minScore == 0 ? "give it a" : "raise its"));
    }
}
