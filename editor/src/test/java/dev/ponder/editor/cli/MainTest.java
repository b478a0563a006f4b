package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
    @TempDir
    Path folder;

    @Test
    void helpNamesTheCommandsAndTheirOptions() {
        assertThat(CommandRun.of("--help").out()).contains("rank", "test", "watch", "Exit status");
        assertThat(CommandRun.of("rank", "--help").out()).contains("--scenario", "--set");
        assertThat(CommandRun.of("--version").out()).startsWith("Ponder ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rank                        | DESIGN
            rank a --jsno               | did you mean --json?
            rank @nothing.json          | @nothing.json: there is no such file
            watch --frames many         | --frames
            watch --all --agent a       | not both
            watch --every 0             | --every must be 1 or more
            watch --connect host:port   | is not HOST:PORT
            """)
    void badUsageIsOneMessage(String line, String words) {
        CommandRun.of((Object[]) line.split(" ", -1)).assertRefused(words);
    }

    @ParameterizedTest
    @CsvSource({"Broken pipe, 1", "No space left on device, 2"})
    void outputThatIsLostHidesNoFailure(String cause, int status) throws IOException {
        Path design =
                CommandRun.save(folder, "d.json", CommandRun.DESIGN.replace("'winner': 'Patrol'", "'winner': 'Rest'"));
        OutputStream lost = new OutputStream() {
            @Override
            public void write(int ignored) throws IOException {
                throw new IOException(cause);
            }
        };
        Terminal terminal = new Terminal(
                InputStream.nullInputStream(), lost, OutputStream.nullOutputStream(), TerminalCapabilities.PLAIN);
        assertThat(Main.run(terminal, "test", design.toString())).isEqualTo(status);
    }
}
