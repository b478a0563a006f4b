package dev.ponder.editor.analysis;

import dev.ponder.design.Design;
import dev.ponder.design.Tuning;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.program.CompiledGoal;
import dev.ponder.score.Candidate;
import dev.ponder.score.GoalScoring;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.GoalTarget;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The winner of each of a design's scenarios. After {@link Tuning}, only the tuned goals are scored against those from before. */
public final class ScenarioWinners {
    private final Scorer scorer;
    private final List<Candidate> winners = new ArrayList<>();

    public ScenarioWinners(Scorer scorer, @Nullable ScenarioWinners earlier) {
        this.scorer = scorer;
        Design design = scorer.design();
        BitSet tuned = earlier == null || !scorer.isTunedFrom(earlier.scorer)
                ? null
                : Tuning.goals(earlier.scorer.design(), design);
        for (int i = 0; i < design.scenarios().size(); i++) {
            ScoringContext context = ScoringContexts.of(
                    scorer, scorer.catalog().situation(design.scenarios().get(i)));
            Candidate winner = new Candidate();
            if (earlier == null || tuned == null || !findAmong(tuned, earlier.winners.get(i), context, winner)) {
                GoalScoring.decide(context, winner);
            }
            winners.add(winner);
        }
    }

    /** Returns what wins the scenario at a position, or null if nothing can or there is no such scenario. */
    public @Nullable GoalTarget of(int scenario) {
        return scenario < winners.size() ? scorer.goalTarget(winners.get(scenario)) : null;
    }

    /** Returns false if the old winner was tuned and none of those goals now does as well, as then any other may win. */
    private static boolean findAmong(BitSet tuned, Candidate old, ScoringContext context, Candidate winner) {
        if (!old.isEmpty() && !tuned.get(old.goal().task())) {
            winner.copy(old);
        }
        GoalScoring.challenge(
                tuned.stream()
                        .mapToObj(context.profile()::goal)
                        .filter(Objects::nonNull)
                        .toArray(CompiledGoal[]::new),
                context,
                winner);
        return old.isEmpty() || winner.compareTo(old) <= 0;
    }
}
