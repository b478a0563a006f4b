package dev.ponder.benchmarks;

import dev.ponder.compile.DesignLoader;
import dev.ponder.editor.disk.ProgramWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** Times a decision and the ladder in the C# engine, beside the Java one. */
final class CSharpBenchmark {
    private CSharpBenchmark() {}

    static List<ReportLine> figures(Path checkout, Path scratch)
            throws IOException, InterruptedException, RunnerException {
        Path decide = Files.write(
                scratch.resolve("decide.program"), ProgramWriter.compile(new TwinDesign(200, true).design()));
        Path ladder = Files.write(
                scratch.resolve("ladder.program"),
                ProgramWriter.write(DesignLoader.parse(LadderBenchmark.design()).program));
        ProcessBuilder command = new ProcessBuilder(
                        checkout.resolve("runtimes/csharp/run").toString(),
                        "Benchmarks",
                        decide.toString(),
                        ladder.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        double[] dotnet = seconds(command);
        command.environment().put("PONDER_MONO", "1");
        double[] mono = seconds(command);
        double javaDecide = new JmhRun(DecideBenchmark.class).clockSeconds("ponder SKIPPABLE");
        double javaLadder = new JmhRun(LadderBenchmark.class).clockSeconds("ponder");
        return List.of(
                ReportLine.ofTimes("decide in C# on .NET, beside Java", dotnet[0], javaDecide, 1.5),
                ReportLine.ofTimes("the ladder in C# on .NET, beside Java", dotnet[1], javaLadder, 1.5),
                ReportLine.of("decide on Mono, beside Java", ReportLine.time(mono[0]))
                        .beside(ReportLine.time(javaDecide), mono[0] / javaDecide),
                ReportLine.of("the ladder on Mono, beside a plain C# decomposer", ReportLine.time(mono[1]))
                        .beside(ReportLine.time(mono[2]), mono[1] / mono[2])
                        .reaching("2.75 us", mono[1] <= 2.75e-6));
    }

    /** Returns what a decision, the ladder and the plain decomposer take. */
    private static double[] seconds(ProcessBuilder command) throws IOException, InterruptedException {
        Process process = command.start();
        double[] times =
                process.inputReader().lines().mapToDouble(Double::parseDouble).toArray();
        if (process.waitFor() != 0) {
            throw new IOException("the C# benchmarks could not be run");
        }
        return times;
    }
}
