package dev.ponder.editor.analysis.check;

import dev.ponder.design.GoalSettings;
import dev.ponder.design.Input;
import dev.ponder.program.CompiledGoal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;

/**
 * Looks for a situation that a sample would miss, by hill climbing. It scores only the few goals that have got in the
 * way so far, and all its searches share one allowance of work, so its time grows no faster than the design.
 */
final class HillClimb {
    private static final int ATTEMPTS = 8;
    private static final int MAX_RIVALS = 12;
    private static final int MOVES_FOR_A_CURVE = 60;
    private static final int MAX_MOVES = 4000;
    /** Counted in considerations scored. */
    private static final long ALLOWANCE = 12_000_000;
    /** Any loss to a rival is nearer to winning than being out. */
    private static final double OUT = 1e4;

    private static final String STRANGE_KIND = "any other";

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
    private long allowance = ALLOWANCE;

    HillClimb(ScoreBounds scoreBounds, SplittableRandom random, Runnable checkpoint) {
        this.scoreBounds = scoreBounds;
        this.random = random;
        this.checkpoint = checkpoint;
        Input kind = scoreBounds.scorer.catalog().input(Input.TARGET_KIND);
        anyKind = kind != null && !kind.options().isEmpty() ? kind.options() : List.of(STRANGE_KIND);
    }

    /** Looks for a situation in which a goal without targets is not eligible. */
    Outcome forLapse(CompiledGoal goal) {
        for (int i = 0; i < ATTEMPTS && allowance > 0; i++) {
            GoalComparison matchup = new GoalComparison(scoreBounds, goal, 0, null);
            prepare(matchup, List.of(), false);
            if (climb(
                    matchup.pair,
                    scoreBounds.leaves(goal),
                    () -> matchup.isEligible(goal) ? OUT + matchup.strength(goal) : 0)) {
                return Outcome.FOUND;
            }
        }
        return allowance > 0 ? Outcome.NOT_FOUND : Outcome.GAVE_UP;
    }

    /** Looks for a situation in which a goal wins, once the rivals that can make way have done so. */
    Result forWin(ProfileGoals cast, CompiledGoal goal) {
        List<CompiledGoal> rivals = new ArrayList<>();
        GoalSettings settings =
                scoreBounds.scorer.design().tasks().get(goal.task()).settings();
        List<String> kinds = settings.takesAnyKind() ? anyKind : settings.targets();
        for (int i = 0; i < ATTEMPTS * Math.max(1, kinds.size()) && allowance > 0; i++) {
            GoalComparison matchup = new GoalComparison(
                    scoreBounds, goal, cast.variety(), kinds.isEmpty() ? null : kinds.get(i % kinds.size()));
            prepare(matchup, rivals, true);
            while (climb(matchup.pair, leaves(matchup, rivals), () -> loss(matchup, rivals))) {
                allowance -= 3 * scoreBounds.size(cast);
                Optional<CompiledGoal> strongest = matchup.strongestRival(cast.steady());
                if (strongest.isEmpty() || rivals.size() == MAX_RIVALS) {
                    return new Result(strongest.isEmpty() ? Outcome.FOUND : Outcome.GAVE_UP, rivals);
                }
                rivals.add(strongest.get());
            }
        }
        return new Result(allowance > 0 ? Outcome.NOT_FOUND : Outcome.GAVE_UP, rivals);
    }

    /** Starts anywhere, then turns each of the goal's considerations to its best or its worst. */
    private void prepare(GoalComparison matchup, List<CompiledGoal> rivals, boolean up) {
        for (ScoreRange leaf : leaves(matchup, rivals)) {
            leaf.inverse.inputs().forEach(slots -> slots.draw(matchup.pair.holding(slots), random));
        }
        scoreBounds.leaves(matchup.goal).forEach(leaf -> leaf.push(up, matchup.pair, random));
    }

    private List<ScoreRange> leaves(GoalComparison matchup, List<CompiledGoal> rivals) {
        return Stream.concat(Stream.of(matchup.goal), rivals.stream().filter(matchup::hasRow))
                .flatMap(goal -> scoreBounds.leaves(goal).stream())
                .toList();
    }

    private static double loss(GoalComparison matchup, List<CompiledGoal> rivals) {
        double own = matchup.strength(matchup.goal);
        if (!matchup.isEligible(matchup.goal)) {
            return 2 * OUT - own;
        }
        double loss = 0;
        for (CompiledGoal rival : rivals) {
            if (matchup.isBeatenBy(rival)) {
                boolean outranks = rival.priority() > matchup.goal.priority();
                loss += 0.01
                        + Math.max(
                                0,
                                matchup.strength(rival)
                                        - (outranks ? GoalComparison.level(rival.minScore()) : own)
                                        + GoalComparison.PULL);
            }
        }
        return loss;
    }

    /** Makes random moves and keeps those that do no harm, and returns whether the loss came to 0. */
    private boolean climb(BlackboardPair pair, List<ScoreRange> leaves, DoubleSupplier loss) {
        checkpoint.run();
        double least = loss.getAsDouble();
        for (int left = Math.min(MAX_MOVES, MOVES_FOR_A_CURVE * leaves.size());
                left > 0 && least > 0 && allowance > 0;
                left--) {
            allowance -= 2L * leaves.size();
            ScoreRange leaf = leaves.get(random.nextInt(leaves.size()));
            List<InputSlots> inputs = leaf.inverse.inputs();
            List<double[]> before =
                    inputs.stream().map(slots -> slots.get(pair.holding(slots))).toList();
            move(leaf, pair);
            double now = loss.getAsDouble();
            if (now <= least) {
                least = now;
            } else {
                for (int i = 0; i < inputs.size(); i++) {
                    inputs.get(i).set(pair.holding(inputs.get(i)), before.get(i));
                }
            }
        }
        return least == 0;
    }

    private void move(ScoreRange leaf, BlackboardPair pair) {
        InputSlots slots =
                leaf.inverse.inputs().get(random.nextInt(leaf.inverse.inputs().size()));
        switch (random.nextInt(8)) {
            case 0, 1 -> leaf.push(random.nextBoolean(), pair, random);
            case 2, 3 -> leaf.turnToMark(pair, random);
            case 4, 5 -> leaf.nudge(pair, random);
            case 6 -> slots.draw(pair.holding(slots), random);
            default -> {
                if (!slots.input.isTargetKind()) {
                    slots.reset(pair.holding(slots));
                }
            }
        }
    }
}
