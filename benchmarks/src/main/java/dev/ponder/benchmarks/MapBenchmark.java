package dev.ponder.benchmarks;

import dev.ponder.design.Input;
import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.analysis.fit.DetunedSamples;
import dev.ponder.editor.analysis.map.AxisChooser;
import dev.ponder.editor.analysis.map.DecisionMap;
import dev.ponder.editor.analysis.map.SituationSlice;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.samples.Sample;
import dev.ponder.score.Candidate;
import dev.ponder.score.GoalScoring;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.Situation;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.RunnerException;

/** Maps a sample's first scenario over the two inputs that the editor would offer, deciding every one of 256 by 256 points. */
@State(Scope.Thread)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 300, timeUnit = TimeUnit.MILLISECONDS)
public class MapBenchmark {
    private static final int STEPS = 256;

    @Param
    public Sample sample = Sample.LIBRARY;

    private SituationSlice slice;
    private double[] xs;
    private double[] ys;

    static List<ReportLine> figures() throws RunnerException {
        JmhRun run = new JmhRun(MapBenchmark.class);
        return Stream.of(Sample.values())
                .map(sample -> ReportLine.ofTimes(
                        "a 256x256 map of the " + sample.worldName(),
                        run.processorSeconds("map " + sample.name()),
                        run.processorSeconds("decide " + sample.name()),
                        1))
                .toList();
    }

    @Setup
    public void chooseAxes() {
        Scorer scorer = new Scorer(DetunedSamples.design(sample));
        Situation situation = scorer.design().scenarios().get(0).written();
        Set<Input> smooth = scorer.design().inputs().stream()
                .filter(input -> input.type().hasRange())
                .collect(Collectors.toSet());
        List<InputAxis> axes = AxisChooser.choose(scorer, situation, smooth);
        slice = new SituationSlice(scorer, situation, axes.get(0), axes.get(1));
        xs = SituationSlice.positions(axes.get(0), STEPS);
        ys = SituationSlice.positions(axes.get(1), STEPS);
        if (xs.length * ys.length != STEPS * STEPS) {
            throw new IllegalStateException("these axes are not both continuous: " + axes);
        }
    }

    @Benchmark
    public DecisionMap map() {
        return DecisionMap.of(slice, STEPS);
    }

    @Benchmark
    public int decide() {
        ScoringContext context = ScoringContexts.of(slice.scorer(), slice.situation());
        DoubleConsumer across = slice.axes().get(0).setter(slice.scorer(), context);
        DoubleConsumer up = slice.axes().get(1).setter(slice.scorer(), context);
        Candidate decision = new Candidate();
        int winners = 0;
        for (double y : ys) {
            up.accept(y);
            for (double x : xs) {
                across.accept(x);
                GoalScoring.decide(context, decision);
                winners += decision.isEmpty() ? 0 : decision.goal().task();
            }
        }
        return winners;
    }
}
