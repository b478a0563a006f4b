package dev.ponder.benchmarks;

import dev.ponder.compile.Compilation;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledInput;
import dev.ponder.score.Blackboard;
import dev.ponder.score.Candidate;
import dev.ponder.score.GoalScoring;
import dev.ponder.score.ScoringContext;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.ToIntFunction;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.RunnerException;

/** Picks the winner of a design's goals, with every input changed since the last call. */
@State(Scope.Thread)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class DecideBenchmark {
    private static final int STATES = 1024;

    /** The designs that are measured. */
    public enum Workload {
        SKIPPABLE,
        NOTHING_TO_SKIP,
        FORMULAS,
        FEW_GOALS_AND_FORMULAS
    }

    @Param
    public Workload workload = Workload.SKIPPABLE;

    private final double[][] states = new double[STATES][];
    private final Candidate winner = new Candidate();
    private ScoringContext context;
    private int[] slots;
    private ToIntFunction<double[]> plain;
    private int turn;

    static List<ReportLine> figures() throws RunnerException {
        JmhRun run = new JmhRun(DecideBenchmark.class);
        return List.of(
                compared(run, "decide, 200 goals", Workload.SKIPPABLE, 1),
                compared(run, "decide, with nothing to skip", Workload.NOTHING_TO_SKIP, 1.5),
                compared(run, "decide, 200 goals whose 40 inputs are formulas", Workload.FORMULAS, 1.5),
                compared(run, "decide, only 20 goals over those formulas", Workload.FEW_GOALS_AND_FORMULAS, 1.5),
                run.garbage("garbage from decide", "ponder " + Workload.SKIPPABLE),
                run.garbage("garbage from decide with formulas", "ponder " + Workload.FORMULAS));
    }

    private static ReportLine compared(JmhRun run, String what, Workload workload, double maxRatio) {
        return ReportLine.ofTimes(
                what,
                run.processorSeconds("ponder " + workload),
                run.processorSeconds("plainJava " + workload),
                maxRatio);
    }

    @Setup
    public void compileBothAndCompare() throws IOException, ReflectiveOperationException {
        TwinDesign design = switch (workload) {
            case SKIPPABLE -> new TwinDesign(200, true);
            case NOTHING_TO_SKIP -> new TwinDesign(200, false);
            case FORMULAS -> new TwinDesign(200, true).withFormulas();
            case FEW_GOALS_AND_FORMULAS -> new TwinDesign(20, true).withFormulas();
        };
        CompiledDesign compiled = Compilation.of(design.design()).compiled();
        context = new ScoringContext(compiled.allGoals(), Blackboard.ofAgent(compiled), ScoringContext.Cooldowns.NONE);
        slots = Arrays.stream(compiled.inputs())
                .limit(TwinDesign.INPUTS)
                .mapToInt(CompiledInput::slot)
                .toArray();
        plain = design.plainJava();
        Random random = new Random(2);
        Arrays.setAll(
                states, unused -> random.doubles(TwinDesign.INPUTS, 0, 100).toArray());
        for (double[] state : states) {
            if (decide(state) == ScoringContext.NO_TASK || decide(state) != plain.applyAsInt(state)) {
                throw new IllegalStateException("the two do not pick one winner in " + Arrays.toString(state));
            }
        }
    }

    @Benchmark
    public int ponder() {
        return decide(nextState());
    }

    @Benchmark
    public int plainJava() {
        return plain.applyAsInt(nextState());
    }

    private double[] nextState() {
        turn = (turn + 1) % STATES;
        return states[turn];
    }

    private int decide(double[] state) {
        for (int i = 0; i < slots.length; i++) {
            context.own().set(slots[i], state[i]);
        }
        return GoalScoring.decide(context, winner) ? winner.goal().task() : ScoringContext.NO_TASK;
    }
}
