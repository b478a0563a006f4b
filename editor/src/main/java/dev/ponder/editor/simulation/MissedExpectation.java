package dev.ponder.editor.simulation;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Catalog;
import dev.ponder.design.Expectation;
import dev.ponder.design.Section;
import dev.ponder.program.Tolerance;
import dev.ponder.text.Decimals;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One expectation that a run does not meet.
 *
 * @param key what makes it the same expectation in another run
 * @param found a sentence that stands alone
 * @param goal the goal that it is about, or the one that ran when a condition failed; null for none
 * @param time when a condition failed in the first run, or NaN
 * @param distance how far off it is, where 1 is about as large as the expected range
 */
public record MissedExpectation(
        Object key, String expected, String found, @Nullable String goal, double time, double distance) {
    /** Plays every run, and returns each expectation as it is first missed. */
    public static List<MissedExpectation> in(Simulation simulation) {
        Map<Object, MissedExpectation> missed = new LinkedHashMap<>();
        simulation.forEachRun(
                simulation::play,
                run -> in(run, simulation.expect, simulation.scorer.catalog())
                        .forEach(miss -> missed.putIfAbsent(miss.key(), miss)));
        return List.copyOf(missed.values());
    }

    public static List<MissedExpectation> in(RunResult run, Expectation expect, Catalog catalog) {
        List<MissedExpectation> missed = new ArrayList<>();
        String inRun = " in run " + run.seed();
        for (Expectation.Bounds range : expect.time()) {
            int task = catalog.indexOf(Section.TASK, range.goal());
            double time = task < 0 ? 0 : run.time().get(task);
            double distance = distance(time, range);
            if (distance > 0) {
                boolean close = Stream.of(range.lowest(), range.highest())
                        .map(TimeText::brief)
                        .anyMatch(TimeText.brief(time)::equals);
                String goal = Names.quoted(range.goal());
                missed.add(new MissedExpectation(
                        List.of("time", range),
                        TimeText.exact(range.lowest()) + " to " + TimeText.exact(range.highest()) + " in " + goal,
                        goal + " took " + (close ? TimeText.exact(time) : TimeText.brief(time)) + inRun,
                        range.goal(),
                        Double.NaN,
                        distance));
            }
        }
        for (Expectation.Bounds range : expect.starts()) {
            int task = catalog.indexOf(Section.TASK, range.goal());
            long starts = task < 0 ? 0 : run.starts().get(task);
            double distance = distance((double) starts, range);
            if (distance > 0) {
                String goal = Names.quoted(range.goal());
                missed.add(new MissedExpectation(
                        List.of("starts", range),
                        Decimals.exact(range.lowest()) + " to " + Decimals.exact(range.highest()) + " starts of "
                                + goal,
                        goal + " started " + (starts == 1 ? "once" : starts + " times") + inRun,
                        range.goal(),
                        Double.NaN,
                        distance));
            }
        }
        for (Breach breach : run.breaches()) {
            String when =
                    (breach.atEnd() ? " did not hold at " : " stopped holding at ") + TimeText.clock(breach.time())
                            + inRun + ", while " + requireNonNullElse(breach.goal(), "no goal") + " was running";
            missed.add(new MissedExpectation(
                    List.of(breach.atEnd(), breach.condition()),
                    breach.atEnd() ? "a condition to hold at the end" : "a condition to hold always",
                    Names.quoted(breach.condition().label()) + when,
                    breach.goal(),
                    run.seed() == 1 ? breach.time() : Double.NaN,
                    10 * breach.share()));
        }
        return missed;
    }

    /** Returns 0 if a value is within a range. */
    public static double distance(double value, Expectation.Bounds range) {
        double nearest = Math.max(range.lowest(), Math.min(range.highest(), value));
        double width = Double.isFinite(range.highest()) ? range.highest() - range.lowest() : 0;
        return Tolerance.isNear(value, nearest)
                ? 0
                : Math.abs(value - nearest) / Math.max(width, nearest == 0 ? 1 : 0.2 * Math.abs(nearest));
    }
}
