package dev.ponder.editor.analysis.why;

import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.analysis.why.Suggestion.Change;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.program.Tolerance;
import dev.ponder.situation.Situation;
import dev.ponder.situation.Value;
import dev.ponder.text.Decimals;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the least turn of one dial that makes the goal win, and puts it in round numbers and in words. */
final class InputChangeSearch {
    private static final double FINEST = 1e-12;

    /** One end of a winning stretch, as it is told. */
    private record End(double value, boolean wins, boolean isExact) {
        String words(boolean upper) {
            return (wins && isExact ? (upper ? "at most " : "at least ") : upper ? "below " : "above ")
                    + Decimals.exact(value);
        }
    }

    private final RivalScores.Trial trial;
    private final InputAxis axis;
    private final Situation situation;
    private final PlotRange range;
    private final double now;

    private InputChangeSearch(RivalScores.Trial trial, InputAxis axis, Situation situation) {
        this.trial = trial;
        this.axis = axis;
        this.situation = situation;
        range = axis.range();
        now = axis.in(situation);
    }

    /** Returns the nearest position that wins, or every option that does. */
    static Stream<Change> changes(RivalScores contest, InputAxis axis, Situation situation) {
        try (RivalScores.Trial trial = contest.trial(axis)) {
            if (trial == null) {
                return Stream.empty();
            }
            InputChangeSearch turning = new InputChangeSearch(trial, axis, situation);
            return axis.isDiscrete() ? turning.options().stream() : turning.nearest().stream();
        }
    }

    private boolean wins(double position) {
        return trial.lead(position) > 0;
    }

    private List<Change> options() {
        return IntStream.range(0, axis.options().size())
                .filter(this::wins)
                .mapToObj(option ->
                        new Change(axis, axis.valueAt(situation, option), 1, axis.label() + " " + axis.show(option)))
                .toList();
    }

    private Optional<Change> nearest() {
        // From unknown no value is nearer than another, so it comes from the side that lets it say "below" or "above".
        double from =
                !Double.isNaN(now) ? now : wins(range.min()) ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
        double start = Math.max(range.min(), Math.min(range.max(), from));
        return LeadScan.intervals(trial::lead, range, AxisCriticalPoints.of(trial, range, start)).stream()
                .min(Comparator.comparingDouble(interval -> Math.max(interval.low() - start, start - interval.high())))
                .map(interval -> into(interval, from));
    }

    private Change into(LeadScan.Interval interval, double from) {
        boolean down = from > interval.high();
        double near = down ? interval.high() : interval.low();
        double far = down ? interval.low() : interval.high();
        double width = Math.abs(far - near);
        // A stretch that is only the slack of a step is one round number.
        double coarsest = width <= 2 * Tolerance.of(near) ? range.step() : Math.min(range.step(), width / 4);
        double step = Math.min(coarsest, Math.max(Math.abs(from - near) / 2, range.step() / 10));
        double position = inside(near, far, step);
        Value value = axis.valueAt(situation, position);
        if (Double.isNaN(now)) {
            return new Change(
                    axis,
                    value,
                    1,
                    value instanceof Value.Vector
                            ? axis.label().replaceFirst("\\.[xyz]$", " at ") + range.withUnit(value.text())
                            : words(position, near, far, step, down));
        }
        return new Change(
                axis, value, Math.abs(position - now) / range.length(), words(position, near, far, step, down));
    }

    private String words(double position, double near, double far, double step, boolean down) {
        double other = inside(far, position, step);
        if (other == position) {
            return axis.label() + " at " + range.withUnit(Decimals.exact(position));
        }
        double scale = Math.min(step, Math.abs(far - near));
        End first = end(near, position, scale);
        if (far == (down ? range.min() : range.max())) {
            return axis.label() + " " + range.withUnit(first.words(down));
        }
        End low = down ? end(far, other, scale) : first;
        End high = down ? first : end(far, other, scale);
        return axis.label() + " "
                + range.withUnit(
                        low.wins() && high.wins()
                                ? "between " + Decimals.exact(low.value()) + " and " + Decimals.exact(high.value())
                                : low.words(false) + " and " + high.words(true));
    }

    /** Names a border itself where it is a round number, such as a step's threshold, and else the position just inside it. */
    private End end(double border, double inside, double step) {
        double grid = Math.pow(10, Math.floor(Math.log10(step)) - 2);
        double round = PlotRange.snap(border, grid);
        double blur = 2 * Tolerance.of(border) + step * 1e-5;
        // On a grid that is nearly as fine as the blur, any border would look round.
        boolean isRound = blur < grid / 20 && Math.abs(round - border) <= blur;
        return isRound ? new End(round, wins(round), true) : new End(inside, true, false);
    }

    /** Returns the roundest winning position within a step of a border, on the way to the stretch's other end. */
    private double inside(double border, double end, double coarsest) {
        double finest = FINEST * range.length();
        double low = Math.max(range.min(), Math.min(border, end) - finest);
        double high = Math.min(range.max(), Math.max(border, end) + finest);
        for (double step = PlotRange.roundStep(Math.max(coarsest, finest));
                step > finest / 10;
                step = PlotRange.roundStep(step / 2)) {
            for (int inward = 0; inward <= 1; inward++) {
                double round = PlotRange.snap(border + inward * Math.copySign(step, end - border), step);
                if (round >= low && round <= high && wins(round)) {
                    return round;
                }
            }
        }
        return border;
    }
}
