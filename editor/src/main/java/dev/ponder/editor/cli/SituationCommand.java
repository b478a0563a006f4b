package dev.ponder.editor.cli;

import dev.ponder.editor.explain.Scorer;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The base of {@code rank}, {@code plan} and {@code why}, which print an answer for each selected situation. */
abstract class SituationCommand extends Subcommand {
    @Parameters(paramLabel = "DESIGN", description = "The design file.")
    private Path design;

    @Mixin
    private SituationOptions situations;

    @Option(names = "--json", description = "Print a line of JSON for each situation.")
    boolean json;

    /** Returns what prints the answer for one situation, or throws if the question does not suit the design. */
    abstract Consumer<SelectedSituation> printer(Scorer scorer, Terminal terminal);

    @Override
    final int run(Terminal terminal) {
        WarningPrinter warnings = new WarningPrinter(terminal);
        Scorer scorer = warnings.compile(design);
        Consumer<SelectedSituation> printer = printer(scorer, terminal);
        List<SelectedSituation> all = situations.read(scorer.catalog(), terminal, warnings);
        for (int i = 0; i < all.size(); i++) {
            if (i > 0 && !json) {
                terminal.print("");
            }
            printer.accept(all.get(i));
        }
        return Main.DONE;
    }
}
