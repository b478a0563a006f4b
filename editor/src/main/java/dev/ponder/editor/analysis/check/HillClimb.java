package dev.ponder.editor.analysis.check;

import dev.ponder.design.Input;
import dev.ponder.program.CompiledGoal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;

/**
 * Searches by hill climbing for a rare situation that a random sample would miss. It scores only the few rivals that have
 * won so far, and all searches share one work budget, so its time grows no faster than the design.
 */
final class HillClimb {
    private static final int ATTEMPTS = 8;
    private static final int MAX_RIVALS = 12;
    private static final int MOVES_PER_CURVE = 60;
    private static final int MAX_MOVES = 4000;
    /** The work of all searches, counted in considerations scored. */
    private static final long MAX_WORK = 12_000_000;
    /** The loss for being ineligible, which is more than any loss to a rival. */
    private static final double INELIGIBLE = 1e4;

    private static final String UNLISTED_KIND = "any other";

    enum Outcome {
        FOUND,
        NOT_FOUND,
        GAVE_UP
    }

    /**
     * How a search for a win ended.
     *
     * @param rivals the goals that beat it on the way
     */
    record Result(Outcome outcome, List<CompiledGoal> rivals) {}

    private final ScoreBounds scoreBounds;
    private final SplittableRandom random;
    private final Runnable checkpoint;
    private final List<String> anyKind;
    private long workLeft = MAX_WORK;

    HillClimb(ScoreBounds scoreBounds, SplittableRandom random, Runnable checkpoint) {
        this.scoreBounds = scoreBounds;
        this.random = random;
        this.checkpoint = checkpoint;
        Input kind = scoreBounds.scorer.catalog().input(Input.TARGET_KIND);
        anyKind = kind != null && !kind.options().isEmpty() ? kind.options() : List.of(UNLISTED_KIND);
    }

    /** Looks for a situation in which a goal without targets is not eligible. */
    Outcome findIneligible(CompiledGoal goal) {
        for (int i = 0; i < ATTEMPTS && workLeft > 0; i++) {
            GoalComparison comparison = new GoalComparison(scoreBounds, goal, 0, null);
            prepare(comparison, List.of(), false);
            DoubleSupplier loss = () -> comparison.isEligible(goal) ? INELIGIBLE + comparison.strength(goal) : 0;
            if (climb(comparison.pair, scoreBounds.leaves(goal), loss)) {
                return Outcome.FOUND;
            }
        }
        return workLeft > 0 ? Outcome.NOT_FOUND : Outcome.GAVE_UP;
    }

    /** Looks for a situation in which a goal beats every rival that has no cooldown and always has a plan. */
    Result findWin(ProfileGoals profile, CompiledGoal goal) {
        List<CompiledGoal> rivals = new ArrayList<>();
        List<String> kinds = goal.targeted() && goal.kinds().length == 0
                ? anyKind
                : scoreBounds.scorer.design().tasks().get(goal.task()).targets();
        for (int i = 0; i < ATTEMPTS * Math.max(1, kinds.size()) && workLeft > 0; i++) {
            String kind = kinds.isEmpty() ? null : kinds.get(i % kinds.size());
            GoalComparison comparison = new GoalComparison(scoreBounds, goal, profile.variety(), kind);
            prepare(comparison, rivals, true);
            while (climb(comparison.pair, leaves(comparison, rivals), () -> loss(comparison, rivals))) {
                workLeft -= 3 * scoreBounds.size(profile);
                Optional<CompiledGoal> strongest = comparison.strongestRival(profile.alwaysAvailable());
                if (strongest.isEmpty() || rivals.size() == MAX_RIVALS) {
                    return new Result(strongest.isEmpty() ? Outcome.FOUND : Outcome.GAVE_UP, rivals);
                }
                rivals.add(strongest.get());
            }
        }
        return new Result(workLeft > 0 ? Outcome.NOT_FOUND : Outcome.GAVE_UP, rivals);
    }

    /** Randomizes the inputs, then sets each of the goal's considerations to its highest or its lowest score. */
    private void prepare(GoalComparison comparison, List<CompiledGoal> rivals, boolean highest) {
        for (ScoreRange leaf : leaves(comparison, rivals)) {
            leaf.inverse.inputs().forEach(slots -> slots.randomize(comparison.pair, random));
        }
        scoreBounds.leaves(comparison.goal).forEach(leaf -> leaf.setExtreme(highest, comparison.pair, random));
    }

    private List<ScoreRange> leaves(GoalComparison comparison, List<CompiledGoal> rivals) {
        return Stream.concat(Stream.of(comparison.goal), rivals.stream().filter(comparison::isScored))
                .flatMap(goal -> scoreBounds.leaves(goal).stream())
                .toList();
    }

    private static double loss(GoalComparison comparison, List<CompiledGoal> rivals) {
        double own = comparison.strength(comparison.goal);
        if (!comparison.isEligible(comparison.goal)) {
            return 2 * INELIGIBLE - own;
        }
        double loss = 0;
        for (CompiledGoal rival : rivals) {
            if (comparison.isBeatenBy(rival)) {
                boolean outranks = rival.priority() > comparison.goal.priority();
                double bar = outranks ? GoalComparison.logScore(rival.minScore()) : own;
                loss += 0.01 + Math.max(0, comparison.strength(rival) - bar + GoalComparison.MEAN_WEIGHT);
            }
        }
        return loss;
    }

    /** Makes random moves, keeps those that do not raise the loss, and returns whether the loss reached 0. */
    private boolean climb(BlackboardPair pair, List<ScoreRange> leaves, DoubleSupplier loss) {
        checkpoint.run();
        double bestLoss = loss.getAsDouble();
        int moves = Math.min(MAX_MOVES, MOVES_PER_CURVE * leaves.size());
        for (int move = 0; move < moves && bestLoss > 0 && workLeft > 0; move++) {
            workLeft -= 2L * leaves.size();
            ScoreRange leaf = leaves.get(random.nextInt(leaves.size()));
            List<InputSlots> inputs = leaf.inverse.inputs();
            List<double[]> before =
                    inputs.stream().map(slots -> slots.get(pair)).toList();
            move(leaf, pair);
            double now = loss.getAsDouble();
            if (now <= bestLoss) {
                bestLoss = now;
            } else {
                for (int i = 0; i < inputs.size(); i++) {
                    inputs.get(i).set(pair, before.get(i));
                }
            }
        }
        return bestLoss == 0;
    }

    private void move(ScoreRange leaf, BlackboardPair pair) {
        List<InputSlots> inputs = leaf.inverse.inputs();
        InputSlots slots = inputs.get(random.nextInt(inputs.size()));
        switch (random.nextInt(8)) {
            case 0, 1 -> leaf.setExtreme(random.nextBoolean(), pair, random);
            case 2, 3 -> leaf.setToCriticalPoint(pair, random);
            case 4, 5 -> leaf.nudge(pair, random);
            case 6 -> slots.randomize(pair, random);
            default -> slots.reset(pair);
        }
    }
}
