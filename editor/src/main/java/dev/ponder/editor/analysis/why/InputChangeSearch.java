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
    private final InputAxis dial;
    private final Situation situation;
    private final PlotRange axis;
    private final double now;

    private InputChangeSearch(RivalScores.Trial trial, InputAxis dial, Situation situation) {
        this.trial = trial;
        this.dial = dial;
        this.situation = situation;
        axis = dial.axis();
        now = dial.in(situation);
    }

    /** Returns the nearest position that wins, or every option that does. */
    static Stream<Change> changes(RivalScores contest, InputAxis dial, Situation situation) {
        try (RivalScores.Trial trial = contest.trial(dial)) {
            if (trial == null) {
                return Stream.empty();
            }
            InputChangeSearch turning = new InputChangeSearch(trial, dial, situation);
            return dial.isDiscrete() ? turning.options().stream() : turning.nearest().stream();
        }
    }

    private boolean wins(double position) {
        return trial.lead(position) > 0;
    }

    private List<Change> options() {
        return IntStream.range(0, dial.options().size())
                .filter(this::wins)
                .mapToObj(option ->
                        new Change(dial, dial.valueAt(situation, option), 1, dial.label() + " " + dial.show(option)))
                .toList();
    }

    private Optional<Change> nearest() {
        // From unknown no value is nearer than another, so it comes from the side that lets it say "below" or "above".
        double from = !Double.isNaN(now) ? now : wins(axis.min()) ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
        double start = Math.max(axis.min(), Math.min(axis.max(), from));
        return LeadScan.stretches(trial::lead, axis, AxisCriticalPoints.of(trial, axis, start)).stream()
                .min(Comparator.comparingDouble(stretch -> Math.max(stretch.low() - start, start - stretch.high())))
                .map(stretch -> into(stretch, from));
    }

    private Change into(LeadScan.Stretch stretch, double from) {
        boolean down = from > stretch.high();
        double near = down ? stretch.high() : stretch.low();
        double far = down ? stretch.low() : stretch.high();
        double width = Math.abs(far - near);
        // A stretch that is only the slack of a step is one round number.
        double coarsest = width <= 2 * Tolerance.of(near) ? axis.step() : Math.min(axis.step(), width / 4);
        double step = Math.min(coarsest, Math.max(Math.abs(from - near) / 2, axis.step() / 10));
        double position = inside(near, far, step);
        Value value = dial.valueAt(situation, position);
        if (Double.isNaN(now)) {
            return new Change(
                    dial,
                    value,
                    1,
                    value instanceof Value.Vector
                            ? dial.label().replaceFirst("\\.[xyz]$", " at ") + axis.withUnit(value.text())
                            : words(position, near, far, step, down));
        }
        return new Change(
                dial, value, Math.abs(position - now) / axis.length(), words(position, near, far, step, down));
    }

    private String words(double position, double near, double far, double step, boolean down) {
        double other = inside(far, position, step);
        if (other == position) {
            return dial.label() + " at " + axis.withUnit(Decimals.exact(position));
        }
        double scale = Math.min(step, Math.abs(far - near));
        End first = end(near, position, scale);
        if (far == (down ? axis.min() : axis.max())) {
            return dial.label() + " " + axis.withUnit(first.words(down));
        }
        End low = down ? end(far, other, scale) : first;
        End high = down ? first : end(far, other, scale);
        return dial.label() + " "
                + axis.withUnit(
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
        double finest = FINEST * axis.length();
        double low = Math.max(axis.min(), Math.min(border, end) - finest);
        double high = Math.min(axis.max(), Math.max(border, end) + finest);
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
