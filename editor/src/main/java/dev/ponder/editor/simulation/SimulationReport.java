package dev.ponder.editor.simulation;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.explain.OscillationFinder;
import dev.ponder.text.Names;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All the runs of a simulation, summed up for a reader. It does not change once it is made. */
public final class SimulationReport {
    private record Run(RunResult result, RunSamples samples, RemarkFinder finder) {}

    public final Simulation simulation;
    public final DoubleSummaryStatistics idle = new DoubleSummaryStatistics();
    private final Map<Integer, DoubleSummaryStatistics> time = new HashMap<>();
    private final Map<Integer, LongSummaryStatistics> starts = new HashMap<>();
    private final Map<Object, Remark> remarks = new LinkedHashMap<>();
    private final Map<Object, MissedExpectation> missed = new LinkedHashMap<>();
    private @Nullable Run first;

    /** Plays the runs: on every core, or on this thread alone. */
    public SimulationReport(Simulation simulation, RunSamples.Request drawn, boolean everyCore) {
        this.simulation = simulation;
        for (int goal : simulation.goals()) {
            time.put(goal, new DoubleSummaryStatistics());
            starts.put(goal, new LongSummaryStatistics());
        }
        simulation.forEachRun(
                seed -> {
                    RunSamples samples = new RunSamples(simulation, drawn);
                    RemarkFinder finder = new RemarkFinder(simulation);
                    return new Run(simulation.play(seed, List.of(samples, finder)), samples, finder);
                },
                this::add,
                everyCore);
        List<Integer> unused = simulation.goals().stream()
                .filter(goal -> starts(goal).getMax() == 0)
                .toList();
        if (!unused.isEmpty()) {
            remarks.put(
                    unused,
                    new Remark(
                            Names.listed(unused.stream().map(simulation::name).toList()) + " never ran.",
                            Double.NaN,
                            new Place(Section.TASK, unused.get(0))));
        }
    }

    public boolean hasGoal(int task) {
        return time.containsKey(task);
    }

    /** Takes one of the character's goals. */
    public DoubleSummaryStatistics time(int goal) {
        return requireNonNull(time.get(goal));
    }

    /** Returns "3 starts", or "2 to 4 starts" if the runs differ. */
    public String describeStarts(int goal) {
        LongSummaryStatistics count = starts(goal);
        return (count.getMin() == count.getMax() ? "" : count.getMin() + " to ")
                + count.getMax()
                + (count.getMax() == 1 ? " start" : " starts");
    }

    private LongSummaryStatistics starts(int goal) {
        return requireNonNull(starts.get(goal));
    }

    public RunSamples samples() {
        return requireNonNull(first).samples();
    }

    /** Returns those of the first run. */
    public List<OscillationFinder.Found> oscillations() {
        return requireNonNull(first).finder().oscillations;
    }

    /** Returns those about goals first, as they are the likelier causes of the others. */
    public List<Remark> remarks() {
        return remarks.values().stream()
                .sorted(Comparator.comparing(remark -> remark.place().section() != Section.TASK))
                .toList();
    }

    public List<MissedExpectation> missed() {
        return List.copyOf(missed.values());
    }

    private void add(Run run) {
        if (first == null) {
            first = run;
        } else {
            first.samples().include(run.samples());
        }
        time.forEach((goal, seconds) -> seconds.accept(run.result().time().get(goal)));
        starts.forEach((goal, count) -> count.accept(run.result().starts().get(goal)));
        idle.accept(run.result().idle());
        run.finder().remarks(run.result()).forEach(remarks::putIfAbsent);
        MissedExpectation.in(run.result(), simulation.expect, simulation.scorer.catalog())
                .forEach(miss -> missed.putIfAbsent(miss.key(), miss));
    }
}
