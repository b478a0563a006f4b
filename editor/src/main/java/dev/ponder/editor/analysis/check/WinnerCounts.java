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

/** Counts the winners over the design's scenarios and a random sample of situations for each profile. */
final class WinnerCounts {
    private static final int MAX_DRAWS = 2000;
    private static final int MIN_DRAWS_PER_PROFILE = 20;
    /** The sample shrinks so that no more considerations than this are scored. */
    private static final long MAX_SCORED = 8_000_000;

    /** The counts for one profile. */
    static final class ProfileCounts {

        int idle;
        /** The first situation in which no goal won. */
        @Nullable
        Situation example;

        int lowestPriority = Integer.MAX_VALUE;
        private int lastWinner = ScoringContext.NO_TASK;
    }

    final Scorer scorer;
    final List<ProfileGoals> profiles;
    private final int[] wins;
    private final Map<Integer, ProfileCounts> byProfile = new HashMap<>();
    private final Candidate decision = new Candidate();

    /** The sample is of the real design. The profiles are those of its {@link FreeInputs}, for the searches that follow. */
    WinnerCounts(ScoreBounds real, ScoreBounds scoreBounds, SplittableRandom random, Runnable checkpoint) {
        scorer = real.scorer;
        profiles = ProfileGoals.all(scoreBounds.scorer);
        wins = new int[scorer.design().tasks().size()];
        for (Scenario scenario : scorer.design().scenarios()) {
            checkpoint.run();
            Situation situation = scorer.catalog().situation(scenario);
            count(scorer.catalog().profileOf(situation), ScoringContexts.of(scorer, situation), () -> situation);
        }
        SituationSampler sampler = new SituationSampler(real, random);
        for (ProfileGoals profile : profiles) {
            long size = scoreBounds.inputs().size() + scoreBounds.size(profile);
            long draws = Math.max(
                    MIN_DRAWS_PER_PROFILE, Math.min(MAX_DRAWS, MAX_SCORED / Math.max(1, size)) / profiles.size());
            for (int i = 0; i < draws; i++) {
                checkpoint.run();
                SituationSample sample = i == 0
                        ? sampler.defaults(profile.index())
                        : sampler.next(profile.index(), forProfile(profile).lastWinner);
                count(profile.index(), sample.context(), () -> sample.situation(scorer));
            }
        }
    }

    int size() {
        return byProfile.values().stream().mapToInt(counts -> counts.idle).sum()
                + Arrays.stream(wins).sum();
    }

    boolean hasWon(CompiledGoal goal) {
        return wins[goal.task()] > 0;
    }

    ProfileCounts forProfile(ProfileGoals profile) {
        return requireNonNull(byProfile.get(profile.index()));
    }

    WinShares shares() {
        List<WinShares.Share> goals = Stream.of(scorer.compiled().allGoals().goals())
                .map(goal -> new WinShares.Share(goal.task(), scorer.name(goal), wins[goal.task()]))
                .sorted(Comparator.comparingInt(share -> -share.wins()))
                .toList();
        return new WinShares(size(), goals, size() - Arrays.stream(wins).sum());
    }

    private void count(int profile, ScoringContext context, Supplier<Situation> situation) {
        ProfileCounts counts = byProfile.computeIfAbsent(profile, unused -> new ProfileCounts());

        counts.lastWinner = ScoringContext.NO_TASK;
        if (GoalScoring.decide(context, decision)) {
            counts.lastWinner = decision.goal().task();
            wins[counts.lastWinner]++;
            counts.lowestPriority =
                    Math.min(counts.lowestPriority, decision.goal().priority());
        } else if (counts.idle++ == 0) {
            counts.example = situation.get();
        }
    }
}
