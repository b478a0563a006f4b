package dev.ponder.editor.cli;

import dev.ponder.editor.explain.Scorer;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that answers one question about a design for each of some situations. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields in.
abstract class SituationCommand extends Subcommand {
    @Parameters(paramLabel = "DESIGN", description = "The design file.")
    private Path design;

    @Mixin
    private SituationOptions situations;

    @Option(names = "--json", description = "Print a line of JSON for each situation.")
    boolean json;

    /** Returns what prints the answer for one situation, or throws if the question does not suit the design. */
    abstract Consumer<SituationOptions.Chosen> printer(Scorer scorer, Terminal terminal);

    @Override
    final int run(Terminal terminal) {
        WarningPrinter warnings = new WarningPrinter(terminal);
        Scorer scorer = warnings.compile(design);
        Consumer<SituationOptions.Chosen> printer = printer(scorer, terminal);
        List<SituationOptions.Chosen> all = situations.read(scorer.catalog(), terminal, warnings);
        for (int i = 0; i < all.size(); i++) {
            if (i > 0 && !json) {
                terminal.print("");
            }
            printer.accept(all.get(i));
        }
        return Main.DONE;
    }
}
