package dev.ponder.editor.analysis.map;

import dev.ponder.editor.analysis.GoalScores;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** Every goal's score along one dial, and the stretches in which each winner holds. */
public record Sweep(List<Sample> samples, List<Interval> intervals) {
    public record Sample(double position, GoalScores scores) {}

    /** From the first position at which it wins to the first of the next, or to the end. Each option of a choice is a stretch. */
    public record Interval(double from, double to, Winner winner) {}

    private record Change(double at, int winner) {}

    private static final int HALVINGS = 64;
    /** Rounding can make two goals of nearly one score take turns without end. */
    private static final int MAX_CHANGES_IN_A_STEP = 8;

    /** Throws {@link java.util.concurrent.CancellationException} once it is abandoned. */
    public static Sweep of(SituationSlice slice, int steps, BooleanSupplier abandoned) {
        WinnerFinder judge = new WinnerFinder(slice, abandoned);
        double[] positions = SituationSlice.positions(slice.xAxis(), steps);
        List<Sample> samples = new ArrayList<>();
        List<Change> changes = new ArrayList<>();
        for (int i = 0; i < positions.length; i++) {
            samples.add(new Sample(positions[i], judge.scoresAt(positions[i])));
            Change here = new Change(positions[i], judge.numberAt(positions[i]));
            if (i == 0 || slice.xAxis().isDiscrete()) {
                changes.add(here);
            } else {
                addChanges(judge, positions[i - 1], here, changes);
            }
        }
        List<Winner> winners = judge.winners();
        return new Sweep(
                List.copyOf(samples),
                IntStream.range(0, changes.size())
                        .mapToObj(i -> new Interval(
                                changes.get(i).at(),
                                i + 1 < changes.size() ? changes.get(i + 1).at() : positions[positions.length - 1],
                                winners.get(changes.get(i).winner() - 1)))
                        .toList());
    }

    private static void addChanges(WinnerFinder judge, double from, Change end, List<Change> changes) {
        Change last = new Change(from, changes.get(changes.size() - 1).winner());
        for (int found = 0; last.winner() != end.winner(); found++) {
            last = found < MAX_CHANGES_IN_A_STEP ? firstChange(judge, last, end) : end;
            changes.add(last);
        }
    }

    private static Change firstChange(WinnerFinder judge, Change start, Change end) {
        double before = start.at();
        Change after = end;
        for (int i = 0; i < HALVINGS && Math.nextUp(before) < after.at(); i++) {
            double middle = before + (after.at() - before) / 2;
            int winner = judge.numberAt(middle);
            if (winner == start.winner()) {
                before = middle;
            } else {
                after = new Change(middle, winner);
            }
        }
        return after;
    }
}
