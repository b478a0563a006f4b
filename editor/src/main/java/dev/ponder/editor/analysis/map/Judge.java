package dev.ponder.editor.analysis.map;

import dev.ponder.editor.analysis.GoalScores;
import dev.ponder.former.score.Decision;
import dev.ponder.former.score.Facts;
import dev.ponder.former.score.Scene;
import dev.ponder.former.score.Scorer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Finds the winner at any point of a sweep by the fast path, and numbers winners from 1 as it meets them. */
final class Judge {
    private final Scorer scorer;
    private final Scene scene;
    private final DoubleConsumer across;
    private final BooleanSupplier abandoned;
    private final Decision decision = new Decision();
    private final Map<Winner, Integer> numbers = new LinkedHashMap<>();
    private int lastTask;
    private @Nullable Facts lastTarget;
    private int lastNumber;

    Judge(Slice slice, BooleanSupplier abandoned) {
        this.abandoned = abandoned;
        scorer = slice.scorer();
        scene = Scene.of(scorer, slice.situation());
        across = slice.across().turner(scorer, scene);
    }

    int numberAt(double x) {
        across.accept(x);
        scorer.decide(scene, decision);
        return numberOf(decision);
    }

    int numberOf(Decision made) {
        if (abandoned.getAsBoolean()) {
            throw new CancellationException();
        }
        if (lastNumber == 0 || made.task() != lastTask || made.target() != lastTarget) {
            lastTask = made.task();
            lastTarget = made.target();
            lastNumber = numbers.computeIfAbsent(
                    lastTask == Scene.NONE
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
        across.accept(x);
        return new GoalScores(scorer, scene);
    }

    /** Returns those met so far, in the order of their numbers. */
    List<Winner> winners() {
        return List.copyOf(numbers.keySet());
    }
}
