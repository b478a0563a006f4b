package dev.ponder.score;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledPick;
import dev.ponder.program.CompiledProfile;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.Term;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The candidates of one pick: best first, and in the order of the targets among equals. Its memory is reused. */
public final class PickCandidates {
    private @Nullable Blackboard[] targets = {};
    private double[] scores = {};
    private int[] positions = {};
    private int size;

    /** The targets whose scores depend on what the game has yet to be asked: the bits of a bound, and then the position. */
    private long[] unresolved = {};

    /** Returns whether a pick looks at a target at all. */
    public static boolean isOpenTo(CompiledPick pick, Blackboard target) {
        return pick.takes(target.kind()) && !target.isGone() && !(pick.claims() && target.isTaken());
    }

    /** Scores an agent's targets for a task that has a pick, and keeps the best. */
    public PickCandidates find(
            CompiledTask task, CompiledProfile profile, Blackboard own, @Nullable Blackboard goalTarget) {
        CompiledPick pick = requireNonNull(task.pick());
        Term.Branch group = profile.pickScore(task);
        if (scores.length < pick.most()) {
            targets = new Blackboard[pick.most()];
            scores = new double[pick.most()];
            positions = new int[pick.most()];
        }
        size = 0;
        int waiting = 0;
        for (int i = 0; i < own.targets.size(); i++) {
            Blackboard target = own.targets.get(i);
            if (!isOpenTo(pick, target)) {
                continue;
            }
            int guesses = own.guesses;
            double floor = floor(pick);
            double score = own.asks
                    ? TermScoring.bound(group, floor, own, target, goalTarget)
                    : TermScoring.scoreUnlessBelow(group, floor, own, target, goalTarget);
            if (score > floor && own.guesses == guesses) {
                insert(target, i, score, pick.most());
            } else if (score > floor) {
                unresolved = waiting < unresolved.length ? unresolved : Arrays.copyOf(unresolved, 2 * waiting + 8);
                unresolved[waiting++] =
                        (long) Float.floatToRawIntBits(Math.nextUp((float) score)) << 32 | (Integer.MAX_VALUE - i);
            }
        }
        Arrays.sort(unresolved, 0, waiting);
        while (--waiting >= 0 && Float.intBitsToFloat((int) (unresolved[waiting] >> 32)) > floor(pick)) {
            int i = Integer.MAX_VALUE - (int) unresolved[waiting];
            Blackboard target = own.targets.get(i);
            if (size < pick.most() || precedes(TermScoring.bound(group, 0, own, target, goalTarget), i, size - 1)) {
                double score = TermScoring.scoreUnlessBelow(group, floor(pick), own, target, goalTarget);
                if (score > 0) {
                    insert(target, i, score, pick.most());
                }
            }
        }
        return this;
    }

    public int size() {
        return size;
    }

    public Blackboard get(int rank) {
        return requireNonNull(targets[rank]);
    }

    /** Returns a score that is sure not to be kept. One that ties with the last may still come before it. */
    private double floor(CompiledPick pick) {
        return size < pick.most() ? 0 : Math.max(0, scores[size - 1] - 1e-8);
    }

    private boolean precedes(double score, int position, int rank) {
        int order = RankOrder.compareScores(score, scores[rank]);
        return order < 0 || (order == 0 && position < positions[rank]);
    }

    private void insert(Blackboard target, int position, double score, int most) {
        int rank = size;
        while (rank > 0 && precedes(score, position, rank - 1)) {
            rank--;
        }
        if (rank < most) {
            size = Math.min(size + 1, most);
            System.arraycopy(targets, rank, targets, rank + 1, size - rank - 1);
            System.arraycopy(scores, rank, scores, rank + 1, size - rank - 1);
            System.arraycopy(positions, rank, positions, rank + 1, size - rank - 1);
            positions[rank] = position;
            targets[rank] = target;
            scores[rank] = score;
        }
    }
}
