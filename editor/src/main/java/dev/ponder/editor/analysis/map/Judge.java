package dev.ponder.editor.analysis.map;

import dev.ponder.editor.analysis.Dial;
import dev.ponder.editor.analysis.GoalScores;
import dev.ponder.score.Decision;
import dev.ponder.score.Facts;
import dev.ponder.score.Lineup;
import dev.ponder.score.Scene;
import dev.ponder.score.Scorer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the winner at any point of a slice by the fast path, and numbers the winners from 1 as it meets them. */
final class Judge {
    private final Scorer scorer;
    private final Scene scene;
    private final Lineup shortlist;
    private final DoubleConsumer across;
    private final DoubleConsumer up;
    private final BooleanSupplier abandoned;
    private final Decision decision = new Decision();
    private final Map<Winner, Integer> numbers = new LinkedHashMap<>();
    private double lastY = Double.NaN;
    private int lastTask;
    private @Nullable Facts lastTarget;
    private int lastNumber;

    Judge(Slice slice, BooleanSupplier abandoned) {
        this.abandoned = abandoned;
        scorer = slice.scorer();
        scene = Scene.of(scorer, slice.situation());
        shortlist =
                scorer.shortlist(scene, slice.dials().stream().map(Dial::input).collect(Collectors.toSet()));
        across = slice.across().turner(scorer, scene);
        up = slice.up() == null ? position -> {} : slice.up().turner(scorer, scene);
    }

    int numberAt(double x, double y) {
        if (abandoned.getAsBoolean()) {
            throw new CancellationException();
        }
        across.accept(x);
        if (y != lastY) {
            lastY = y;
            up.accept(y);
        }
        boolean won = shortlist.decide(scene, decision);
        if (lastNumber == 0 || decision.task() != lastTask || decision.target() != lastTarget) {
            lastTask = decision.task();
            lastTarget = decision.target();
            lastNumber = numbers.computeIfAbsent(
                    won
                            ? new Winner(
                                    lastTask,
                                    scorer.design().tasks().get(lastTask).name(),
                                    lastTarget == null ? null : lastTarget.id())
                            : Winner.NOTHING,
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
