package dev.ponder.editor.cli;

import dev.ponder.editor.live.Address;
import dev.ponder.editor.live.LiveClient;
import dev.ponder.link.Message;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "watch",
        description = "Rank each frame of one agent of a running game.",
        sortOptions = false,
        sortSynopsis = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields in.
final class WatchCommand implements Callable<Integer> {
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    @ParentCommand
    PonderCommand root;

    @Parameters(
            paramLabel = "DESIGN",
            arity = "0..1",
            description = "The design file. Without one, the game's own design is used.")
    @Nullable
    Path design;

    @Option(names = "--connect", paramLabel = "HOST:PORT", description = "Where the game listens (127.0.0.1:7420).")
    Address address = Address.DEFAULT;

    @Option(names = "--token", paramLabel = "T", description = "The token that the game wants.")
    String token = "";

    @Option(names = "--agent", paramLabel = "ID", description = "The agent to watch (the first).")
    @Nullable
    String agent;

    @Option(names = "--every", paramLabel = "MS", description = "Milliseconds between frames (1000).")
    int every = Message.Watch.DEFAULT_PERIOD;

    @Option(names = "--frames", paramLabel = "N", description = "Stop after this many frames.")
    @Nullable
    Integer frames;

    @Option(names = "--json", description = "Print a line of JSON for each frame.")
    boolean json;

    @Override
    public Integer call() throws InterruptedException {
        BadInput.requireAtLeast("--every", every, 1);
        BadInput.requireAtLeast("--frames", frames, 1);
        Warnings warnings = new Warnings(root.terminal);
        FramePrinter printer =
                new FramePrinter(root.terminal, warnings, design == null ? null : warnings.compile(design), json);
        Watcher watcher = new Watcher(root.terminal, printer, frames);
        try (LiveClient client = new LiveClient(address, token, watcher)) {
            if (agent != null) {
                client.choose(agent);
            }
            client.setPeriod(every);
            client.start();
            watcher.follow(client, PATIENCE);
        }
        return Main.DONE;
    }
}
