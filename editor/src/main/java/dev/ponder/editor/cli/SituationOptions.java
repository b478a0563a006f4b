package dev.ponder.editor.cli;

import dev.ponder.design.Catalog;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which situations a command works on. */
final class SituationOptions extends ScenarioOptions {
    @Option(
            names = "--situations",
            paramLabel = "FILE",
            description = "A JSON object, an array of them, JSON Lines or CSV; - is standard input.")
    @Nullable
    Path file;

    /** Returns all of them, or throws if any is wrong. */
    List<SelectedSituation> read(Catalog catalog, Terminal terminal, WarningPrinter warnings) {
        if (scenario != null && file != null) {
            throw new BadInputException("give --scenario or --situations, not both");
        }
        Path source = file;
        return source == null
                ? List.of(read(catalog, warnings))
                : changed(catalog, warnings, () -> new SituationFile(catalog, warnings).read(source, terminal.in()));
    }
}
