package dev.ponder.editor.analysis.check;

import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.program.CompiledGoal;
import dev.ponder.text.Names;
import dev.ponder.text.Rounding;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Finds the goals that are always eligible, and so leave nothing to those of a lower priority. */
final class PriorityShadowCheck {
    private final Map<Integer, Finding> findings = new TreeMap<>();
    private final Map<Integer, Integer> barriers = new HashMap<>();

    PriorityShadowCheck(Scorer scorer, List<ProfileGoals> casts, WinnerCounts poll, HillClimb search) {
        for (ProfileGoals cast : casts) {
            WinnerCounts.Turnout turnout = poll.turnout(cast);
            int priority = turnout.lowestPriority;
            List<String> below = cast.goals().stream()
                    .filter(goal -> goal.priority() < priority)
                    .map(goal -> Names.quoted(scorer.name(goal)))
                    .toList();
            if (below.isEmpty() || turnout.idle > 0) {
                continue;
            }
            // No goal below that priority won in the sample, and one that is always eligible can be no higher.
            for (CompiledGoal goal : cast.steady()) {
                if (goal.priority() == priority
                        && !goal.targeted()
                        && search.forLapse(goal) == HillClimb.Outcome.NOT_FOUND) {
                    barriers.put(cast.profile(), priority);
                    findings.putIfAbsent(goal.task(), finding(cast, goal, below));
                }
            }
        }
    }

    List<Finding> findings() {
        return List.copyOf(findings.values());
    }

    /** Returns whether a finding already says why this goal cannot win in this cast. */
    boolean explains(ProfileGoals cast, CompiledGoal goal) {
        return goal.priority() < barriers.getOrDefault(cast.profile(), Integer.MIN_VALUE);
    }

    private static Finding finding(ProfileGoals cast, CompiledGoal goal, List<String> below) {
        double minScore = goal.minScore();
        return Finding.warning(
                new Place(Section.TASK, goal.task()),
                "it has a higher priority and never falls to %s, so it shuts out %s%s; %s minScore, or lower its priority"
                        .formatted(
                                minScore == 0 ? "0" : "its minScore of " + Rounding.brief(minScore),
                                Finding.listed(below),
                                cast.name() == null ? "" : " in profile " + Names.quoted(cast.name()),
                                minScore == 0 ? "give it a" : "raise its"));
    }
}
