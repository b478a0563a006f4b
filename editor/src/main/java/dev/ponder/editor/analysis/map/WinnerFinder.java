package dev.ponder.editor.analysis.map;

import dev.ponder.editor.analysis.GoalScores;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.score.Blackboard;
import dev.ponder.score.Candidate;
import dev.ponder.score.GoalScoring;
import dev.ponder.score.ScoringContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Finds the winner at any point of a sweep by the fast path, and numbers winners from 1 as it meets them. */
final class WinnerFinder {
    private final Scorer scorer;
    private final ScoringContext context;
    private final DoubleConsumer xAxis;
    private final BooleanSupplier abandoned;
    private final Candidate decision = new Candidate();
    private final Map<Winner, Integer> numbers = new LinkedHashMap<>();
    private int lastTask;
    private @Nullable Blackboard lastTarget;
    private int lastNumber;

    WinnerFinder(SituationSlice slice, BooleanSupplier abandoned) {
        this.abandoned = abandoned;
        scorer = slice.scorer();
        context = ScoringContexts.of(scorer, slice.situation());
        xAxis = slice.xAxis().setter(scorer, context);
    }

    int numberAt(double x) {
        xAxis.accept(x);
        GoalScoring.decide(context, decision);
        return numberOf(decision);
    }

    int numberOf(Candidate made) {
        if (abandoned.getAsBoolean()) {
            throw new CancellationException();
        }
        int task = made.isEmpty() ? ScoringContext.NO_TASK : made.goal().task();
        if (lastNumber == 0 || task != lastTask || made.target() != lastTarget) {
            lastTask = task;
            lastTarget = made.target();
            lastNumber = numbers.computeIfAbsent(
                    lastTask == ScoringContext.NO_TASK
                            ? Winner.NOTHING
                            : new Winner(
                                    lastTask,
                                    scorer.design().tasks().get(lastTask).name(),
                                    lastTarget == null ? null : lastTarget.id()),
                    met -> numbers.size() + 1);
        }
        return lastNumber;
    }

    GoalScores scoresAt(double x) {
        xAxis.accept(x);
        return new GoalScores(scorer, context);
    }

    /** Returns those met so far, in the order of their numbers. */
    List<Winner> winners() {
        return List.copyOf(numbers.keySet());
    }
}
