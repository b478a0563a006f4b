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

/** Picks the winner of 200 goals, with every input changed since the last call. */
@State(Scope.Thread)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class DecideBenchmark {
    private static final int STATES = 1024;

    @Param({"true", "false"})
    public boolean skippable;

    private final double[][] states = new double[STATES][];
    private final Candidate winner = new Candidate();
    private ScoringContext context;
    private int[] slots;
    private ToIntFunction<double[]> plain;
    private int turn;

    static List<ReportLine> figures() throws RunnerException {
        JmhRun run = new JmhRun(DecideBenchmark.class);
        return List.of(
                ReportLine.ofTimes(
                        "decide, 200 goals",
                        run.processorSeconds("ponder true"),
                        run.processorSeconds("plainJava true"),
                        1),
                ReportLine.ofTimes(
                        "decide, with nothing to skip",
                        run.processorSeconds("ponder false"),
                        run.processorSeconds("plainJava false"),
                        1.5),
                run.garbage("garbage from decide", "ponder true"));
    }

    @Setup
    public void compileBothAndCompare() throws IOException, ReflectiveOperationException {
        TwinDesign design = new TwinDesign(200, skippable);
        CompiledDesign compiled = Compilation.of(design.design()).compiled();
        context = new ScoringContext(compiled.allGoals(), Blackboard.ofAgent(compiled), ScoringContext.Cooldowns.NONE);
        slots = Arrays.stream(compiled.inputs()).mapToInt(CompiledInput::slot).toArray();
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
