package dev.ponder.editor.cli;

import dev.ponder.link.Message;
import dev.ponder.samples.Sample;
import dev.ponder.samples.SampleException;
import dev.ponder.samples.SampleOptions;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ponder sample}: runs one of the sample games. */
@Command(name = "sample", description = "Run a sample world that the editor can attach to.")
final class SampleCommand extends Subcommand {
    /** The worlds' names, for the help. */
    static final class Worlds implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.of(Sample.values()).map(Sample::worldName).iterator();
        }
    }

    @Parameters(
            paramLabel = "WORLD",
            completionCandidates = Worlds.class,
            description = "One of: ${COMPLETION-CANDIDATES}.")
    String world;

    @Option(names = "--headless", description = "Open no window.")
    boolean headless;

    @Option(names = "--port", paramLabel = "N", description = "The port to listen on (7420); 0 takes a free one.")
    int port = Message.DEFAULT_PORT;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of all that is random (1).")
    long seed = 1;

    @Option(names = "--seconds", paramLabel = "S", description = "Stop after this much game time.")
    double seconds = Double.POSITIVE_INFINITY;

    @Option(names = "--agents", paramLabel = "N", description = "How many characters there are.")
    @Nullable
    Integer agents;

    @Option(names = "--design", paramLabel = "FILE", description = "A design to use in place of the world's own.")
    @Nullable
    Path design;

    @Option(names = "--fast", description = "Do not wait for the clock.")
    boolean fast;

    @Override
    int run(Terminal terminal) {
        InterruptHandler ctrlC = new InterruptHandler();
        try {
            Sample.named(world)
                    .run(new SampleOptions(headless, port, seed, seconds, agents, design, fast), terminal.writer());
            return Main.DONE;
        } catch (SampleException e) {
            throw new BadInputException(
                    String.valueOf(e.getMessage()).lines().map(String::strip).toList());
        } finally {
            ctrlC.release();
        }
    }
}
