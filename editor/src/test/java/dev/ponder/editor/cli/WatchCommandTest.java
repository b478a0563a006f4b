package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.editor.Village;
import dev.ponder.editor.live.FakeGame;
import dev.ponder.editor.live.LinkState;
import dev.ponder.editor.live.LiveClient;
import dev.ponder.link.Message;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WatchCommandTest {
    private static final String TIRED = "{'agent': 'Zoë', 'time': 1.5, 'state': {'stamina': 0}}";
    private static final String FRESH = "{'agent': 'Zoë', 'state': {}}";

    @TempDir
    Path folder;

    private FakeGame game;
    private Path design;

    @BeforeEach
    void startGame() throws IOException {
        game = new FakeGame();
        design = CommandRun.save(folder, "guard.json", CommandRun.DESIGN);
    }

    @AfterEach
    void endGame() throws IOException {
        game.close();
    }

    private Future<CommandRun> watch(Object... options) throws IOException {
        Object[] args = Stream.concat(
                        Stream.of("watch", "--connect", game.address().label()), Stream.of(options))
                .toArray();
        Future<CommandRun> run = CompletableFuture.supplyAsync(() -> CommandRun.of(args));
        game.accept();
        return run;
    }

    private static CommandRun finished(Future<CommandRun> run) throws Exception {
        return run.get(60, TimeUnit.SECONDS);
    }

    private static String hello(String design) {
        return "{'type': 'hello', 'protocol': 1, 'design': " + design + "}";
    }

    @Test
    void printsSoManyFramesOfTheFirstAgentAndSkipsBadOnes() throws Exception {
        Future<CommandRun> watching = watch(design, "--frames", 2, "--json");
        game.send(
                TIRED,
                "{'agent': 2}",
                "{'agent': 'Zoë', 'sta",
                "{'agent': 'Zoë', 'state': {'position': [1, 2, 5]}}",
                FRESH,
                TIRED);
        CommandRun run = finished(watching);
        assertThat(run.each("/winner/task")).containsExactly("Rest", "Patrol");
        assertThat(run.each("/agent")).containsOnly("Zoë");
        assertThat(run.each("/time")).containsExactly("1.5", "null");
        assertThat(run.err()).contains("cut short", "decimal comma");
    }

    @Test
    void usesTheGamesDesignAsItChanges() throws Exception {
        Future<CommandRun> watching =
                watch("--token", "sesame", "--agent", "Zoë", "--every", 20, "--frames", 2, "--json");
        assertThat(game.receive()).isEqualTo(Message.Hello.fromEditor("sesame"));
        assertThat(game.send(hello(CommandRun.DESIGN)).receive()).isEqualTo(new Message.Watch("Zoë", 20));
        game.send(FRESH, "{'type': 'design', 'design': " + CommandRun.DESIGN.replace("Patrol", "Stroll") + "}", FRESH);
        assertThat(finished(watching).each("/winner/task")).containsExactly("Patrol", "Stroll");
    }

    @Test
    void showsWhatTheGameDoesBesideTheRanking() throws Exception {
        Future<CommandRun> watching = watch(design, "--frames", 1);
        game.send(
                hello(CommandRun.DESIGN.replace("0.25", "0.5")),
                "{'time': 3, 'current': 'Rest', 'plan': ['Sit', 'Doze'], 'step': 1, 'events': ['yawn']}");
        CommandRun run = finished(watching);
        assertThat(run.out())
                .contains("agent at 3.0 s: Patrol wins", "the game chose Rest", "plan: Sit > [Doze]", "note: yawn");
        assertThat(run.err()).contains("differs from the file");
    }

    @Test
    void ranksAndRecordsTraitsAndTakenTargets() throws Exception {
        Path file = folder.resolve("run.jsonl");
        Future<CommandRun> watching = watch("--frames", 1, "--record", file);
        String frame = "{'time': 2, 'traits': ['Lazy'], 'targets': [{'id': 'b', 'kind': 'bed', 'taken': true}]}";
        game.send(hello(Village.JSON.replace("\n", "")), "{'time': 1, 'traits': ['Lasy']}", frame);

        CommandRun run = finished(watching);
        assertThat(run.out()).contains("agent (Lazy) at 2.0 s: Work wins", "taken, Lazy ×1.5");
        assertThat(run.err()).contains("a frame was skipped", "did you mean \"Lazy\"");
        assertThat(Files.readAllLines(file)).last().isEqualTo(frame.replace('\'', '"'));
    }

    @Test
    void traitsAreTheGamesOwnKeyIfTheDesignHasNone() throws Exception {
        Future<CommandRun> watching = watch(design, "--frames", 1);
        game.send("{'time': 2, 'traits': {'luck': 3}}");

        assertThat(finished(watching).out()).startsWith("agent at 2.0 s: Patrol wins");
    }

    @Test
    void recordsWhatItWatches() throws Exception {
        Path file = folder.resolve("run.jsonl");
        Future<CommandRun> watching = watch("--frames", 2, "--record", file, "--json");
        game.send(hello(CommandRun.DESIGN), TIRED, "{'agent': 2}", FRESH, TIRED);
        assertThat(finished(watching).each("/winner/task")).containsExactly("Rest", "Patrol");
        assertThat(Files.readAllLines(file)).hasSize(3).element(2).asString().contains("Zoë", "\"time\": ");
        assertThat(CommandRun.of("replay", design, file, "--json").out())
                .isEqualTo("{\"differences\": [], \"frames\": 2}\n");
    }

    @ParameterizedTest
    @CsvSource({"--all", "--agent=*"})
    void watchesAndRecordsEveryone(String option) throws Exception {
        Path file = folder.resolve("run.jsonl");
        Future<CommandRun> watching = watch(option, "--frames", 3, "--record", file, "--json");
        game.receive();
        assertThat(game.send(hello(CommandRun.DESIGN)).receive()).isEqualTo(new Message.Watch("*", 1000));
        game.send(TIRED, "{'agent': 2}", FRESH);
        assertThat(finished(watching).each("/agent")).containsExactly("Zoë", "2", "Zoë");
        assertThat(Files.readAllLines(file)).hasSize(4);
    }

    @Test
    void refusesToRecordOverADesignOrIntoNoFolder() {
        String address = game.address().label();
        CommandRun.of("watch", "--connect", address, "--record", design)
                .assertRefused("guard.json", "overwrite a design");
        CommandRun.of("watch", "--connect", address, "--record", folder.resolve("gone/run.jsonl"))
                .assertRefused("no such folder");
    }

    @Test
    void needsADesignFromSomewhere() throws Exception {
        Future<CommandRun> watching = watch();
        game.send(FRESH);
        finished(watching).assertRefused("ponder watch DESIGN");
    }

    @Test
    void stopsWhenRefused() throws Exception {
        Future<CommandRun> watching = watch(design);
        game.send("{'type': 'error', 'for': 'hello', 'message': 'wrong token'}");
        finished(watching).assertRefused("wants a token");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Zoe | 1 | false | no agent "Zoe"; did you mean "Zoë"?
            Zoë | 2 | true  | has gone away (waited 0 s); only 1 of 2 frames came
            """)
    void givesUpSayingWhy(String agent, int frames, boolean gameEnds, String words) throws Exception {
        Terminal terminal = new Terminal(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                OutputStream.nullOutputStream(),
                TerminalCapabilities.PLAIN);
        WarningPrinter warnings = new WarningPrinter(terminal);
        FrameWatcher watcher = new FrameWatcher(
                terminal,
                new FramePrinter(terminal, warnings, warnings.compile(design), FrameView.json(terminal)),
                frames);
        try (LiveClient client = new LiveClient(game.address(), "", watcher)) {
            client.choose(agent);
            client.start();
            game.accept().receive();
            game.send(FRESH);
            if (gameEnds) {
                game.close();
            }
            Instant deadline = Instant.now().plusSeconds(60);
            while ((client.snapshot().agents().isEmpty()
                            || gameEnds != (client.snapshot().state() == LinkState.GONE))
                    && Instant.now().isBefore(deadline)) {
                Thread.sleep(10);
            }
            assertThatThrownBy(() -> watcher.follow(client, Duration.ZERO))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining(words);
        }
    }
}
