package dev.ponder.score;

import dev.ponder.program.CompiledGoal;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The rows of a ranking that can win, best first, for when the winner alone will not do. Its memory is reused. */
public final class CandidateQueue {
    private final List<Candidate> room = new ArrayList<>();
    private final Queue<Candidate> waiting = new PriorityQueue<>();

    /** Scores every row afresh. The candidates that it gave out before are overwritten. */
    public void fill(ScoringContext context) {
        waiting.clear();
        for (CompiledGoal goal : context.profile().goals()) {
            for (int row = context.rowOf(goal, 0); row >= 0; row = context.rowOf(goal, row + 1)) {
                if (waiting.size() == room.size()) {
                    room.add(new Candidate());
                }
                Candidate candidate = room.get(waiting.size());
                candidate.clear();
                GoalScoring.compete(goal, context, row, candidate);
                if (!candidate.isEmpty()) {
                    waiting.add(candidate);
                }
            }
        }
    }

    /** Returns the best that is left, or null. */
    public @Nullable Candidate poll() {
        return waiting.poll();
    }
}
