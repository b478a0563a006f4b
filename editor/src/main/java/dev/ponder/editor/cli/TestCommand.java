package dev.ponder.editor.cli;

import dev.ponder.editor.analysis.Verdict;
import dev.ponder.editor.exchange.sheet.ResultsCsv;
import dev.ponder.file.UnreadableException;
import dev.ponder.score.Scorer;
import dev.ponder.text.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "test", description = "Check what every scenario expects.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields in.
final class TestCommand implements Callable<Integer> {
    @ParentCommand
    PonderCommand root;

    @Parameters(paramLabel = "DESIGN", arity = "1..*", description = "The design files.")
    List<Path> designs;

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write the results as JUnit XML.")
    @Nullable
    Path junit;

    @Option(
            names = "--csv",
            paramLabel = "FILE",
            description = "Also write the results of all of one design's scenarios as CSV.")
    @Nullable
    Path csv;

    @Override
    public Integer call() {
        Terminal terminal = root.terminal;
        // In "ponder test --junit *.json", the first design would be taken for the report.
        if (junit != null
                && (designs.contains(junit) || Names.key(junit.toString()).endsWith(".json"))) {
            throw new BadInput("--junit " + junit + ": the report is XML, and would overwrite what may be a design");
        }
        if (csv != null && (designs.contains(csv) || Names.key(csv.toString()).endsWith(".json"))) {
            throw new BadInput("--csv " + csv + ": the results are CSV, and would overwrite what may be a design");
        }
        if (csv != null && designs.size() > 1) {
            throw new BadInput("--csv takes one design, as each has columns of its own");
        }
        List<Suite> suites = new ArrayList<>();
        for (Path file : designs) {
            Scorer scorer = new Warnings(terminal).compile(file);
            suites.add(Suite.run(file, scorer));
            if (csv != null) {
                saveResults(scorer, csv);
            }
        }
        suites.stream()
                .filter(suite -> suite.cases().isEmpty())
                .forEach(suite -> terminal.warn(suite.file() + ": no scenario expects anything"));
        suites.forEach(suite -> printFailures(terminal, suite));
        long failed = Suite.count(suites, Verdict::failed);
        terminal.print(
                failed == 0 ? Terminal.Tone.GOOD : Terminal.Tone.BAD,
                Suite.count(suites, Verdict::passed) + " passed, " + failed + " failed");
        if (junit != null) {
            JUnitReport.save(suites, junit);
        }
        return failed == 0 ? Main.DONE : Main.FELL_SHORT;
    }

    private static void saveResults(Scorer scorer, Path file) {
        try {
            Path folder = file.toAbsolutePath().getParent();
            if (folder != null && Files.notExists(folder)) {
                Files.createDirectories(folder);
            }
            ResultsCsv.save(scorer, file);
        } catch (IOException e) {
            throw new BadInput(file + ": the results cannot be written: " + UnreadableException.reason(e));
        }
    }

    private static void printFailures(Terminal terminal, Suite suite) {
        for (Suite.Case outcome : suite.cases()) {
            if (outcome.verdict().failed()) {
                terminal.print(Terminal.Tone.BAD, "✗ " + place(suite, outcome));
                outcome.verdict().failures().forEach(failure -> terminal.print("    " + failure.describe()));
            }
        }
    }

    private static String place(Suite suite, Suite.Case outcome) {
        return suite.file() + ": scenario " + Names.quoted(outcome.scenario());
    }
}
