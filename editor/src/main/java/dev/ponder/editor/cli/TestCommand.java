package dev.ponder.editor.cli;

import dev.ponder.editor.analysis.ScenarioResult;
import dev.ponder.editor.analysis.check.Finding;
import dev.ponder.editor.analysis.check.WinnerPlanCheck;
import dev.ponder.editor.disk.AtomicFile;
import dev.ponder.editor.exchange.sheet.ResultsCsv;
import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.text.Names;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ponder test}: checks what each scenario expects, and can write JUnit XML or CSV. */
@Command(name = "test", description = "Check what every scenario expects.")
final class TestCommand extends Subcommand {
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

    @Mixin
    CsvOptions csvOptions;

    @Override
    int run(Terminal terminal) {
        OutputFile xml = report("--junit", junit);
        OutputFile sheet = report("--csv", csv);
        if (csv != null && designs.size() > 1) {
            throw new BadInputException("--csv takes one design, as each has columns of its own");
        }
        List<SuiteResult> suites = new ArrayList<>();
        for (Path file : designs) {
            WarningPrinter warnings = new WarningPrinter(terminal);
            Scorer scorer = warnings.compile(file);
            for (Finding finding : WinnerPlanCheck.in(new PlanFinder(scorer))) {
                warnings.add(file::toString, finding.problem().describe(scorer.design()));
            }
            suites.add(SuiteResult.run(file, scorer));
            if (sheet != null) {
                sheet.write(path -> ResultsCsv.save(scorer, createParentFolder(path), csvOptions.separator()));
            }
        }
        suites.stream()
                .filter(suite -> suite.cases().isEmpty())
                .forEach(suite -> terminal.warn(suite.file() + ": no scenario expects anything"));
        suites.forEach(suite -> printFailures(terminal, suite));
        long failed = SuiteResult.count(suites, ScenarioResult::failed);
        terminal.print(
                failed == 0 ? Terminal.Tone.GOOD : Terminal.Tone.BAD,
                SuiteResult.count(suites, ScenarioResult::passed) + " passed, " + failed + " failed");
        if (xml != null) {
            xml.write(path -> AtomicFile.write(
                    createParentFolder(path),
                    out -> out.write(JUnitReport.text(suites).getBytes(StandardCharsets.UTF_8))));
        }
        return failed == 0 ? Main.DONE : Main.FELL_SHORT;
    }

    private @Nullable OutputFile report(String option, @Nullable Path path) {
        if (path == null) {
            return null;
        }
        OutputFile report = OutputFile.of(option, path);
        // In "ponder test --junit *.json", the first design would be taken for the report.
        if (Names.key(path.toString()).endsWith(".json")) {
            throw report.error("the report is not JSON, and would overwrite what may be a design");
        }

        return report;
    }

    private static Path createParentFolder(Path file) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder != null && Files.notExists(folder)) {
            Files.createDirectories(folder);
        }
        return file;
    }

    private static void printFailures(Terminal terminal, SuiteResult suite) {
        for (SuiteResult.Case testCase : suite.cases()) {
            if (testCase.result().failed()) {
                terminal.print(Terminal.Tone.BAD, "✗ " + place(suite, testCase));
                testCase.result().failures().forEach(failure -> terminal.print("    " + failure.describe()));
            }
        }
    }

    private static String place(SuiteResult suite, SuiteResult.Case testCase) {
        return suite.file() + ": scenario " + Names.quoted(testCase.scenario());
    }
}
