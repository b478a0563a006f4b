package dev.ponder.editor.cli;

import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.live.GameAddress;
import dev.ponder.editor.live.LiveClient;
import dev.ponder.editor.live.Recorder;
import dev.ponder.link.Message;
import dev.ponder.text.Names;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ponder watch}: connects to a running game, and prints the utility ranking of each frame that it sends. */
@Command(name = "watch", description = "Rank each frame of one agent of a running game.")
final class WatchCommand extends Subcommand {
    private static final Duration TIMEOUT = Duration.ofSeconds(10);

    @Parameters(
            paramLabel = "DESIGN",
            arity = "0..1",
            description = "The design file. Without one, the game's own design is used.")
    @Nullable
    Path design;

    @Option(names = "--connect", paramLabel = "HOST:PORT", description = "Where the game listens (127.0.0.1:7420).")
    GameAddress address = GameAddress.DEFAULT;

    @Option(names = "--token", paramLabel = "T", description = "The token that the game wants.")
    String token = "";

    @Option(names = "--agent", paramLabel = "ID", description = "The agent to watch (the first).")
    @Nullable
    String agent;

    /** The same as {@code --agent '*'}, whose star the shell, or java.exe on Windows, expands unless it is quoted. */
    @Option(names = "--all", description = "Watch every agent.")
    boolean all;

    @Option(names = "--every", paramLabel = "MS", description = "Milliseconds between frames (1000).")
    int every = Message.Watch.DEFAULT_PERIOD;

    @Option(names = "--frames", paramLabel = "N", description = "Stop after this many frames.")
    @Nullable
    Integer frames;

    @Option(
            names = "--record",
            paramLabel = "FILE",
            description = "Also write what is watched to a recording (.jsonl).")
    @Nullable
    Path record;

    @Option(names = "--json", description = "Print a line of JSON for each frame.")
    boolean json;

    @Override
    int run(Terminal terminal) {
        BadInputException.requireAtLeast("--every", every, 1);
        BadInputException.requireAtLeast("--frames", frames, 1);
        if (all && agent != null) {
            throw new BadInputException("give --all or --agent, not both");
        }
        all |= Message.Watch.EVERYONE.equals(agent);
        if (record != null) {
            OutputFile recording = OutputFile.of("--record", record);
            if (Names.key(record.toString()).endsWith(".json")
                    && record.toFile().length() > 0) {
                throw recording.error("that file may be a design, and is kept; end the name in .jsonl");
            }
            recording.notOverwriting("design", design);
        }
        WarningPrinter warnings = new WarningPrinter(terminal);
        Scorer scorer = design == null ? null : warnings.compile(design);
        InterruptHandler ctrlC = new InterruptHandler();
        try (AlternateScreen screen = new AlternateScreen(terminal)) {
            watch(new FrameWatcher(
                    terminal, new FramePrinter(terminal, warnings, scorer, view(terminal, screen)), frames));
        } finally {
            ctrlC.release();
        }
        return Main.DONE;
    }

    private FrameView view(Terminal terminal, AlternateScreen screen) {
        if (json) {
            return FrameView.json(terminal);
        }
        if (!terminal.canRedraw()) {
            return FrameView.tables(terminal);
        }
        return all ? FrameView.agentList(screen) : FrameView.table(screen);
    }

    private void watch(FrameWatcher watcher) {
        try (LiveClient client = new LiveClient(address, token, watcher);
                Recorder recorder = record == null
                        ? null
                        : new Recorder(
                                record, client.snapshot(), null, why -> watcher.fail(new BadInputException(why)))) {
            watcher.throwAnyFailure();
            if (recorder != null) {
                watcher.recordWith(recorder);
            }
            if (all) {
                watcher.watchEveryone();
                client.watchEveryone(true);
            } else if (agent != null) {
                client.choose(agent);
            }
            client.setPeriod(every);
            client.start();
            watcher.follow(client, TIMEOUT);
        } catch (InterruptedException e) {
            // Ctrl-C is the usual way to stop.
        }
        // The last lines may fail to reach the disk only as the recorder closes.
        watcher.throwAnyFailure();
    }
}
