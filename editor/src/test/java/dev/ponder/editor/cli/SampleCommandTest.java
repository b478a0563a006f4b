package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleCommandTest {
    @TempDir
    Path folder;

    private static String summary(int seed) {
        CommandRun run = CommandRun.of(
                "sample", "library", "--headless", "--fast", "--port", 0, "--seconds", 20, "--seed", seed);
        assertThat(run.status()).as(run.err()).isZero();
        return run.out().lines().reduce((earlier, later) -> later).orElseThrow();
    }

    @Test
    void theSummaryDependsOnTheSeedAlone() {
        assertThat(summary(5)).isEqualTo(summary(5)).isNotEqualTo(summary(6));
    }

    @Test
    void aRunningWorldCanBeWatchedWithNoFile() throws Exception {
        PipedInputStream printed = new PipedInputStream(1 << 16);
        Terminal terminal = new Terminal(
                InputStream.nullInputStream(), new PipedOutputStream(printed), System.err, TerminalCapabilities.PLAIN);
        Thread world = new Thread(() -> Main.run(terminal, "sample", "library", "--headless", "--port", "0"));
        world.start();
        try {
            String first = new BufferedReader(new InputStreamReader(printed, StandardCharsets.UTF_8)).readLine();
            CommandRun run = CommandRun.of(
                    "watch",
                    "--connect",
                    first.substring(first.indexOf("127.0.0.1:")),
                    "--every",
                    50,
                    "--frames",
                    3,
                    "--json");
            assertThat(run.each("/ranking/1/task")).hasSize(3).doesNotContain("");
            assertThat(Set.copyOf(run.each("/agent"))).hasSize(1);
            assertThat(run.err()).isEmpty();
        } finally {
            world.interrupt();
            world.join();
        }
    }

    @Test
    void refusesWhatCannotRun() throws IOException {
        CommandRun.of("sample", "libary", "--headless").assertRefused("libary", "library");
        CommandRun.of("sample", "library", "--headless", "--port", 70_000).assertRefused("port");
        CommandRun.of(
                        "sample",
                        "library",
                        "--headless",
                        "--port",
                        0,
                        "--design",
                        CommandRun.save(folder, "d.json", "{'format': 9}"))
                .assertRefused("d.json", "format 9");
    }
}
