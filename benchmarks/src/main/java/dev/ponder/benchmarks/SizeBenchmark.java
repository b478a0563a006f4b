package dev.ponder.benchmarks;

import dev.ponder.design.Scenario;
import dev.ponder.editor.analysis.check.CheckResults;
import dev.ponder.editor.disk.DesignFile;
import dev.ponder.editor.explain.Ranking;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.workspace.Document;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.RunnerException;

/** Measures how opening, ranking, saving and checking scale from 200 goals to 2,000. */
@State(Scope.Thread)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class SizeBenchmark {
    private static final int MAX_RATIO = 12;
    private static final int MAX_RANK_RATIO = 13;

    @Param({"200", "2000"})
    public int goals;

    private Path file;
    private Scorer scorer;
    private int turn;

    static List<ReportLine> figures() throws RunnerException {
        JmhRun run = new JmhRun(SizeBenchmark.class);
        List<ReportLine> figures = new ArrayList<>();
        for (String job : List.of("open", "rank", "save", "check")) {
            long large = run.bytes(job + " 2000");
            long small = run.bytes(job + " 200");
            figures.add(ReportLine.ofTimes(
                    job + " 2,000 goals, beside 200",
                    run.processorSeconds(job + " 2000"),
                    run.processorSeconds(job + " 200"),
                    job.equals("rank") ? MAX_RANK_RATIO : MAX_RATIO));
            figures.add(ReportLine.of("  the memory that it allocates", ReportLine.memory(large))
                    .beside(ReportLine.memory(small), (double) large / small)
                    .reaching(MAX_RATIO + "x", large <= MAX_RATIO * small));
        }
        return figures;
    }

    @Setup
    public void write() throws IOException {
        file = Path.of("target", "growing.ponder.json");
        DesignFile.save(new TwinDesign(goals, true).withScenarios(), file);
        scorer = open();
    }

    @Benchmark
    public Scorer open() {
        return new Scorer(Document.read(file).saved());
    }

    @Benchmark
    public Ranking rank() {
        List<Scenario> scenarios = scorer.design().scenarios();
        turn = (turn + 1) % scenarios.size();
        return scorer.rank(scenarios.get(turn).written());
    }

    @Benchmark
    public void save() throws IOException {
        DesignFile.save(scorer.design(), file);
    }

    @Benchmark
    public CheckResults check() {
        return CheckResults.of(scorer);
    }
}
