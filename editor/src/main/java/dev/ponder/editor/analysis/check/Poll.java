package dev.ponder.editor.analysis.check;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Scenario;
import dev.ponder.former.score.Decision;
import dev.ponder.former.score.Goal;
import dev.ponder.former.score.Scene;
import dev.ponder.former.score.Scorer;
import dev.ponder.situation.Situation;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Who wins in the scenarios and in a sample of situations. */
final class Poll {
    private static final int DRAWS = 2000;
    private static final int FEWEST_FOR_A_PROFILE = 20;
    /** A design with so many considerations that a full sample would score more than this gets a smaller one. */
    private static final long MOST_SCORED = 8_000_000;

    /** What became of one kind of character. */
    static final class Turnout {
        int situations;
        int idle;
        /** The first situation in which no goal won. */
        @Nullable
        Situation example;

        int lowestPriority = Integer.MAX_VALUE;
        private int lastWinner = Scene.NONE;
    }

    private final Scorer scorer;
    private final int[] wins;
    private final Map<Integer, Turnout> turnouts = new HashMap<>();
    private final Decision decision = new Decision();

    Poll(Anatomy anatomy, List<Cast> casts, SplittableRandom random, Runnable checkpoint) {
        scorer = anatomy.scorer;
        wins = new int[scorer.design().tasks().size()];
        for (Scenario scenario : scorer.design().scenarios()) {
            checkpoint.run();
            Situation situation = scenario.situation();
            count(scorer.catalog().profileOf(situation), Scene.of(scorer, situation), () -> situation);
        }
        Sampler sampler = new Sampler(anatomy, random);
        for (Cast cast : casts) {
            long size = anatomy.inputs().size() + anatomy.size(cast);
            long draws =
                    Math.max(FEWEST_FOR_A_PROFILE, Math.min(DRAWS, MOST_SCORED / Math.max(1, size)) / casts.size());
            for (int i = 0; i < draws; i++) {
                checkpoint.run();
                Sampler.Drawn drawn = i == 0 ? sampler.usual(cast) : sampler.next(cast, turnout(cast).lastWinner);
                count(cast.profile(), drawn.scene(), () -> drawn.situation(anatomy));
            }
        }
    }

    int size() {
        return turnouts.values().stream()
                .mapToInt(turnout -> turnout.situations)
                .sum();
    }

    boolean hasWon(Goal goal) {
        return wins[goal.task()] > 0;
    }

    Turnout turnout(Cast cast) {
        return requireNonNull(turnouts.get(cast.profile()));
    }

    Shares shares() {
        List<Shares.Share> goals = scorer.goalsIn(Scene.of(scorer, Situation.DEFAULTS)).stream()
                .map(goal -> new Shares.Share(goal.task(), goal.name(), wins[goal.task()]))
                .sorted(Comparator.comparingInt(share -> -share.wins()))
                .toList();
        return new Shares(size(), goals, size() - Arrays.stream(wins).sum());
    }

    private void count(int profile, Scene scene, Supplier<Situation> situation) {
        Turnout turnout = turnouts.computeIfAbsent(profile, unused -> new Turnout());
        turnout.situations++;
        if (scorer.decide(scene, decision)) {
            wins[decision.task()]++;
            turnout.lowestPriority = Math.min(
                    turnout.lowestPriority,
                    scorer.design().tasks().get(decision.task()).appeal().priority());
        } else if (turnout.idle++ == 0) {
            turnout.example = situation.get();
        }
        turnout.lastWinner = decision.task();
    }
}
