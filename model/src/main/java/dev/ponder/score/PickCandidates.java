package dev.ponder.score;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledPick;
import dev.ponder.program.CompiledProfile;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.Term;
import org.jspecify.annotations.Nullable;

/** The candidates of one pick: best first, and in the order of the targets among equals. Its memory is reused. */
public final class PickCandidates {
    private @Nullable Blackboard[] targets = {};
    private double[] scores = {};
    private int size;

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
        }
        size = 0;
        for (int i = 0; i < own.targets.size(); i++) {
            Blackboard target = own.targets.get(i);
            double floor = size < pick.most() ? 0 : scores[size - 1];
            double score =
                    isOpenTo(pick, target) ? TermScoring.scoreUnlessBelow(group, floor, own, target, goalTarget) : 0;
            if (score > floor) {
                insert(target, score, pick.most());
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

    private void insert(Blackboard target, double score, int most) {
        int rank = size;
        while (rank > 0 && RankOrder.compareScores(score, scores[rank - 1]) < 0) {
            rank--;
        }
        if (rank < most) {
            size = Math.min(size + 1, most);
            System.arraycopy(targets, rank, targets, rank + 1, size - rank - 1);
            System.arraycopy(scores, rank, scores, rank + 1, size - rank - 1);
            targets[rank] = target;
            scores[rank] = score;
        }
    }
}
