package dev.ponder.editor.analysis.why;

import dev.ponder.design.Catalog;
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

/** Finds the smallest change along one input axis that makes the goal win, and words it in round numbers. */
final class InputChangeSearch {
    private static final double FINEST = 1e-12;

    /** One end of a winning interval, as it is reported. */
    private record End(double value, boolean wins, boolean isExact) {
        String words(boolean upper) {
            return (wins && isExact ? (upper ? "at most " : "at least ") : upper ? "below " : "above ")
                    + Decimals.exact(value);
        }
    }

    private final LeadFunction lead;
    private final InputAxis axis;
    private final Catalog catalog;
    private final Situation situation;
    private final PlotRange range;
    private final double now;

    private InputChangeSearch(LeadFunction lead, InputAxis axis, Catalog catalog, Situation situation) {
        this.lead = lead;
        this.catalog = catalog;
        this.axis = axis;
        this.situation = situation;
        range = axis.range();
        now = axis.in(catalog, situation);
    }

    /** Returns the nearest position that wins, or every option that does. */
    static Stream<Change> changes(RivalScores scores, InputAxis axis) {
        try (LeadFunction lead = scores.along(axis)) {
            if (lead == null) {
                return Stream.empty();
            }
            InputChangeSearch search = new InputChangeSearch(lead, axis, scores.scorer.catalog(), scores.situation);
            return axis.isDiscrete() ? search.options().stream() : search.nearest().stream();
        }
    }

    private boolean wins(double position) {
        return lead.at(position) > 0;
    }

    private List<Change> options() {
        return IntStream.range(0, axis.options().size())
                .filter(this::wins)
                .mapToObj(option -> new Change(
                        axis, axis.valueAt(catalog, situation, option), 1, axis.label() + " " + axis.show(option)))
                .toList();
    }

    private Optional<Change> nearest() {
        // From an unknown value no position is nearest, so start from the side that gives "below" or "above".
        double from =
                !Double.isNaN(now) ? now : wins(range.min()) ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
        double start = range.clamp(from);
        return LeadScan.intervals(lead::at, range, AxisCriticalPoints.of(lead, catalog, range, start)).stream()
                .min(Comparator.comparingDouble(interval -> Math.max(interval.low() - start, start - interval.high())))
                .map(interval -> changeInto(interval, from));
    }

    private Change changeInto(LeadScan.Interval interval, double from) {
        boolean down = from > interval.high();
        double near = down ? interval.high() : interval.low();
        double far = down ? interval.low() : interval.high();
        double width = Math.abs(far - near);
        double coarsest = isPoint(near, far) ? range.step() : Math.min(range.step(), width / 4);
        double step = Math.min(coarsest, Math.max(Math.abs(from - near) / 2, range.step() / 10));
        double position = inside(near, far, step);
        Value value = axis.valueAt(catalog, situation, position);
        boolean unknown = Double.isNaN(now);
        String words = unknown && value instanceof Value.Vector
                ? axis.label().replaceFirst("\\.[xyz]$", " at ") + range.withUnit(value.text())
                : axis.label() + " " + range.withUnit(words(position, near, far, step, down));
        return new Change(axis, value, unknown ? 1 : Math.abs(position - now) / range.length(), words);
    }

    /** An interval no wider than the tolerance of a step curve, or of an equality, is reported as one round number. */
    private static boolean isPoint(double near, double far) {
        return Math.abs(far - near) <= 3 * Tolerance.of(near);
    }

    private String words(double position, double near, double far, double step, boolean down) {
        double other = inside(far, position, step);
        if (other == position || isPoint(near, far)) {
            return "at " + Decimals.exact(position);
        }
        double scale = Math.min(step, Math.abs(far - near));
        End first = end(near, position, scale);
        if (far == (down ? range.min() : range.max())) {
            return first.words(down);
        }
        End low = down ? end(far, other, scale) : first;
        End high = down ? first : end(far, other, scale);
        return low.wins() && high.wins()
                ? "between " + Decimals.exact(low.value()) + " and " + Decimals.exact(high.value())
                : low.words(false) + " and " + high.words(true);
    }

    /** Reports the boundary itself if it is a round number, such as a step's threshold, or else the position just inside it. */
    private End end(double boundary, double inside, double step) {
        double grid = Math.pow(10, Math.floor(Math.log10(step)) - 2);
        double round = PlotRange.snap(boundary, grid);
        double error = 2 * Tolerance.of(boundary) + step * 1e-5;
        // On a grid nearly as fine as the error, any boundary would look round.
        boolean isRound = error < grid / 20 && Math.abs(round - boundary) <= error;
        return isRound ? new End(round, wins(round), true) : new End(inside, true, false);
    }

    /** Returns the roundest winning position within a step of a boundary, towards the interval's other end. */
    private double inside(double boundary, double end, double coarsest) {
        double finest = FINEST * range.length();
        double low = Math.max(range.min(), Math.min(boundary, end) - finest);
        double high = Math.min(range.max(), Math.max(boundary, end) + finest);
        for (double step = PlotRange.roundStep(Math.max(coarsest, finest));
                step > finest / 10;
                step = PlotRange.roundStep(step / 2)) {
            for (int inward = 0; inward <= 1; inward++) {
                double round = PlotRange.snap(boundary + inward * Math.copySign(step, end - boundary), step);
                if (round >= low && round <= high && wins(round)) {
                    return round;
                }
            }
        }
        return boundary;
    }
}
