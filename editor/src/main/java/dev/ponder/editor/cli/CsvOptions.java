package dev.ponder.editor.cli;

import dev.ponder.editor.exchange.CsvWriter;
import picocli.CommandLine.Option;

/** The option of the commands that write CSV. */
final class CsvOptions {
    @Option(
            names = "--semicolons",
            description = "Write CSV with semicolons and decimal commas, for Excel in much of Europe.")
    boolean semicolons;

    CsvWriter.Separator separator() {
        return semicolons ? CsvWriter.Separator.SEMICOLON : CsvWriter.Separator.COMMA;
    }
}
