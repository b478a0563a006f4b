package dev.ponder.editor.cli;

import dev.ponder.editor.analysis.check.CheckResults;
import dev.ponder.editor.disk.DesignFile;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.file.UnreadableException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ponder check}: prints the problems of each design, and each goal's share of wins. */
@Command(name = "check", description = "List a design's errors and warnings, and how often each goal wins.")
final class CheckCommand extends Subcommand {
    @Parameters(paramLabel = "DESIGN", arity = "1..*", description = "The design files.")
    List<Path> designs;

    @Option(names = "--strict", description = "Fail on a warning too.")
    boolean strict;

    @Option(names = "--json", description = "Print one line of JSON for each design.")
    boolean json;

    @Override
    int run(Terminal terminal) {
        int status = Main.DONE;
        for (Path file : designs) {
            status = Math.max(status, check(file, terminal));
            terminal.flush();
        }
        return status;
    }

    /** A file that cannot be read does not keep the others from being checked. */
    private int check(Path file, Terminal terminal) {
        Scorer scorer;
        try {
            scorer = new Scorer(DesignFile.read(file));
        } catch (UnreadableException e) {
            terminal.complain(List.of(String.valueOf(e.getMessage())));
            return Main.BAD_INPUT;
        }
        CheckResults checkResults = CheckResults.of(scorer);
        CheckReport report = new CheckReport(file, checkResults, checkResults.with(scorer));
        if (json) {
            terminal.print(report.json());
        } else {
            report.print(terminal);
        }
        return report.errors() > 0 || (strict && !report.findings().isEmpty()) ? Main.FELL_SHORT : Main.DONE;
    }
}
