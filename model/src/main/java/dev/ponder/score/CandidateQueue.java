package dev.ponder.score;

import dev.ponder.program.CompiledGoal;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a ranking that can win, best first. A row that depends on a predicate or a sensor waits at the most that it can
 * score, and the game is asked only when it comes to the top. Its memory is reused.
 */
public final class CandidateQueue {
    private final List<Candidate> room = new ArrayList<>();
    private final Queue<Candidate> waiting = new PriorityQueue<>();

    /** Finds the first row, as {@link GoalScoring#decide} does, and forgets the others. */
    public boolean decide(ScoringContext context, Candidate winner) {
        if (!context.own().asks) {
            return GoalScoring.decide(context, winner);
        }
        winner.clear();
        waiting.clear();
        for (CompiledGoal goal : context.profile().bestFirst()) {
            for (int row = context.rowOf(goal, 0); row >= 0; row = context.rowOf(goal, row + 1)) {
                Candidate candidate = spare();
                GoalScoring.compete(goal, context, row, winner.floorFor(goal.priority()), true, candidate);
                if (candidate.isEmpty() || candidate.compareTo(winner) > 0) {
                    continue;
                }
                if (candidate.isExact()) {
                    winner.copy(candidate);
                } else {
                    waiting.add(candidate);
                }
            }
        }
        for (Candidate next = waiting.poll(); next != null && next.compareTo(winner) < 0; next = waiting.poll()) {
            if (next.resolve(context) && next.compareTo(winner) < 0) {
                winner.copy(next);
            }
        }
        return !winner.isEmpty();
    }

    /** Scores every row afresh. The candidates that it gave out before are overwritten. */
    public void fill(ScoringContext context) {
        waiting.clear();
        for (CompiledGoal goal : context.profile().goals()) {
            for (int row = context.rowOf(goal, 0); row >= 0; row = context.rowOf(goal, row + 1)) {
                Candidate candidate = spare();
                GoalScoring.compete(goal, context, row, 0, context.own().asks, candidate);
                if (!candidate.isEmpty()) {
                    waiting.add(candidate);
                }
            }
        }
    }

    /** Returns the best that is left, with its exact score, or null. */
    public @Nullable Candidate poll(ScoringContext context) {
        Candidate best = waiting.poll();
        while (best != null && !best.isExact()) {
            if (best.resolve(context)) {
                waiting.add(best);
            }
            best = waiting.poll();
        }
        return best;
    }

    /** Returns the one that may be the best, whose score may be only a bound, or null. */
    public @Nullable Candidate pollUnresolved() {
        return waiting.poll();
    }

    /** Returns those that are left, best first. */
    public List<Candidate> remaining() {
        return waiting.stream().sorted().collect(Collectors.toList());
    }

    public void setRemaining(List<Candidate> rows) {
        waiting.clear();
        waiting.addAll(rows);
    }

    private Candidate spare() {
        if (waiting.size() == room.size()) {
            room.add(new Candidate());
        }
        Candidate candidate = room.get(waiting.size());
        candidate.clear();
        return candidate;
    }
}
