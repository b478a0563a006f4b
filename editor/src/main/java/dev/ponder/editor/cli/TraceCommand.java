package dev.ponder.editor.cli;

import dev.ponder.file.JsonText;
import dev.ponder.file.JsonValue;
import dev.ponder.runtime.DesignException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code ponder trace}: plays a script against the runtime, and prints the calls that a game would get. */
@Command(name = "trace", description = "Play a script against the runtime, and print the calls that a game would get.")
final class TraceCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "DESIGN", description = "The design or program to start with.")
    Path design;

    @Parameters(index = "1", paramLabel = "SCRIPT", description = "The script, in JSON Lines.")
    Path script;

    @Parameters(index = "2..*", paramLabel = "DESIGN", description = "Designs or programs that the script swaps in.")
    List<Path> further = List.of();

    @Override
    int run(Terminal terminal) {
        WarningPrinter warnings = new WarningPrinter(terminal);
        List<TracedDesign> designs = Stream.concat(Stream.of(design), further.stream())
                .map(file -> TracedDesign.read(file, warnings))
                .toList();
        TraceScript player = new TraceScript(designs, warnings, terminal::print);

        try {
            for (JsonValue line : JsonText.read(script).values()) {
                if (!terminal.readerHasLeft()) {
                    play(player, line);
                }
            }
        } finally {

            terminal.flush();
        }
        return Main.DONE;
    }

    private static void play(TraceScript player, JsonValue line) {
        try {
            player.play(line);
        } catch (DesignException | IllegalArgumentException | IllegalStateException refused) {
            throw new BadInputException((line.where() + ": " + refused.getMessage())
                    .lines()
                    .map(String::strip)
                    .toList());
        }
    }
}
