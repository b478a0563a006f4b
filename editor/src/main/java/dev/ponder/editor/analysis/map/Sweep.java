package dev.ponder.editor.analysis.map;

import dev.ponder.editor.analysis.GoalScores;
import dev.ponder.editor.analysis.LineSearch;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.score.Candidate;
import dev.ponder.score.GoalScoring;
import dev.ponder.score.ScoringContext;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;

/** Every goal's score along one input axis, and the intervals in which each winner holds. */
public final class Sweep {
    public record Sample(double position, GoalScores scores) {}

    /** From where it first wins to where the next does, or to the end. Each option of a choice is an interval. */
    public record Interval(double from, double to, Winner winner) {}

    /** Rounding can make two goals with nearly equal scores alternate without end. */
    private static final int MAX_CHANGES_IN_A_STEP = 8;

    private final Scorer scorer;
    private final ScoringContext context;
    private final DoubleConsumer setX;
    private final BooleanSupplier cancelled;
    private final Candidate decision = new Candidate();
    private final List<Sample> samples = new ArrayList<>();
    private final List<Interval> intervals = new ArrayList<>();

    Sweep(SituationSlice slice, BooleanSupplier cancelled) {
        this.cancelled = cancelled;
        scorer = slice.scorer();
        context = ScoringContexts.of(scorer, slice.situation());
        setX = slice.xAxis().setter(scorer, context);
    }

    /** Throws {@link CancellationException} once it is cancelled. */
    public static Sweep of(SituationSlice slice, int steps, BooleanSupplier cancelled) {
        Sweep sweep = new Sweep(slice, cancelled);
        sweep.scan(SituationSlice.positions(slice.xAxis(), steps), slice.xAxis().isDiscrete());
        return sweep;
    }

    public List<Sample> samples() {
        return samples;
    }

    public List<Interval> intervals() {
        return intervals;
    }

    GoalScores scoresAt(double x) {
        setX.accept(x);
        return new GoalScores(scorer, context);
    }

    Winner winnerAt(double x) {
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
        setX.accept(x);
        GoalScoring.decide(context, decision);
        return Winner.of(scorer, decision);
    }

    private void scan(double[] positions, boolean discrete) {
        double from = positions[0];
        Winner winner = winnerAt(from);
        for (int i = 0; i < positions.length; i++) {
            double x = positions[i];
            samples.add(new Sample(x, scoresAt(x)));
            Winner next = winnerAt(x);
            for (int found = 0; i > 0 && (discrete ? found == 0 : !winner.equals(next)); found++) {
                Winner old = winner;
                double to = discrete || found == MAX_CHANGES_IN_A_STEP
                        ? x
                        : LineSearch.boundary(at -> !winnerAt(at).equals(old), x, Math.max(from, positions[i - 1]));
                intervals.add(new Interval(from, to, old));
                from = to;
                winner = winnerAt(to);
            }
        }
        intervals.add(new Interval(from, positions[positions.length - 1], winner));
    }
}
