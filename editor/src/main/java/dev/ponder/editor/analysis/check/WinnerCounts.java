package dev.ponder.editor.analysis.check;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Scenario;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.program.CompiledGoal;
import dev.ponder.score.Candidate;
import dev.ponder.score.GoalScoring;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.Situation;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who wins in the scenarios and in a sample of situations. */
final class WinnerCounts {
    private static final int DRAWS = 2000;
    private static final int MIN_FOR_A_PROFILE = 20;
    /** A design with so many considerations that a full sample would score more than this gets a smaller one. */
    private static final long MAX_SCORED = 8_000_000;

    /** What became of one kind of character. */
    static final class Turnout {
        int situations;
        int idle;
        /** The first situation in which no goal won. */
        @Nullable
        Situation example;

        int lowestPriority = Integer.MAX_VALUE;
        private int lastWinner = ScoringContext.NO_TASK;
    }

    private final Scorer scorer;
    private final int[] wins;
    private final Map<Integer, Turnout> turnouts = new HashMap<>();
    private final Candidate decision = new Candidate();

    WinnerCounts(ScoreBounds scoreBounds, List<ProfileGoals> casts, SplittableRandom random, Runnable checkpoint) {
        scorer = scoreBounds.scorer;
        wins = new int[scorer.design().tasks().size()];
        for (Scenario scenario : scorer.design().scenarios()) {
            checkpoint.run();
            Situation situation = scenario.situation();
            count(scorer.catalog().profileOf(situation), ScoringContexts.of(scorer, situation), () -> situation);
        }
        SituationSampler sampler = new SituationSampler(scoreBounds, random);
        for (ProfileGoals cast : casts) {
            long size = scoreBounds.inputs().size() + scoreBounds.size(cast);
            long draws = Math.max(MIN_FOR_A_PROFILE, Math.min(DRAWS, MAX_SCORED / Math.max(1, size)) / casts.size());
            for (int i = 0; i < draws; i++) {
                checkpoint.run();
                SituationSampler.Drawn drawn =
                        i == 0 ? sampler.usual(cast) : sampler.next(cast, turnout(cast).lastWinner);
                count(cast.profile(), drawn.context(), () -> drawn.situation(scoreBounds));
            }
        }
    }

    int size() {
        return turnouts.values().stream()
                .mapToInt(turnout -> turnout.situations)
                .sum();
    }

    boolean hasWon(CompiledGoal goal) {
        return wins[goal.task()] > 0;
    }

    Turnout turnout(ProfileGoals cast) {
        return requireNonNull(turnouts.get(cast.profile()));
    }

    WinShares shares() {
        List<WinShares.Share> goals = Stream.of(scorer.compiled().allGoals().goals())
                .map(goal -> new WinShares.Share(goal.task(), scorer.name(goal), wins[goal.task()]))
                .sorted(Comparator.comparingInt(share -> -share.wins()))
                .toList();
        return new WinShares(size(), goals, size() - Arrays.stream(wins).sum());
    }

    private void count(int profile, ScoringContext context, Supplier<Situation> situation) {
        Turnout turnout = turnouts.computeIfAbsent(profile, unused -> new Turnout());
        turnout.situations++;
        turnout.lastWinner = ScoringContext.NO_TASK;
        if (GoalScoring.decide(context, decision)) {
            turnout.lastWinner = decision.goal().task();
            wins[turnout.lastWinner]++;
            turnout.lowestPriority =
                    Math.min(turnout.lowestPriority, decision.goal().priority());
        } else if (turnout.idle++ == 0) {
            turnout.example = situation.get();
        }
    }
}
