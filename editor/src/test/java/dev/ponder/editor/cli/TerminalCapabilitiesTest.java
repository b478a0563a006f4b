package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs commands with the system properties that a Windows JDK sets for a console and for a redirected stream. */
class TerminalCapabilitiesTest {
    @TempDir
    Path folder;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sun.stdout.encoding | cp437  | IBM437      | >  1 Zoë \\u5de1 | └ Tired
            stdout.encoding     | cp850  | IBM850      | >  1 Zoë \\u5de1 | └ Tired
            stdout.encoding     | cp1252 | cp1252      | >  1 Zoë \\u5de1 | ` Tired
            stdout.encoding     | ms932  | windows-31j | Zo\\u00eb 巡     | └ Tired
            stdout.encoding     | UTF-8  | UTF-8       | ▶  1 Zoë 巡      | └ Tired
            stdout.encoding     | cp720  | US-ASCII    | Zo\\u00eb       | ` Tired
            """)
    void aConsoleGetsItsOwnCodePage(String property, String value, String charset, String winner, String member)
            throws IOException {
        run(property, value, "rank", design(), "--set", "stamina=3");

        assertThat(out.toString(charset)).contains(winner, member, "\033[").doesNotContain("?", "\\u25");
    }

    @ParameterizedTest
    @CsvSource({"sun.stderr.encoding, cp437", "stdout.encoding, Cp1252"})
    void redirectedOutputIsUtf8WithNoColourEvenUnderXterm(String property, String value) throws IOException {
        TerminalCapabilities capabilities = run(property, value, "rank", design(), "--set", "stamina=3");

        assertThat(out.toString(StandardCharsets.UTF_8)).contains("▶  1 Zoë 巡").doesNotContain("\033");
        assertThat(capabilities.canRedraw().getAsBoolean()).isFalse();
    }

    @Test
    void errorsReachTheConsoleInItsCodePageWhileOutputIsRedirected() throws IOException {
        run("sun.stderr.encoding", "cp437", "rank", design(), "--scenario", "Größe🐑");

        assertThat(err.toString("IBM437")).contains("Größe\\ud83d\\udc11");
    }

    private String design() throws IOException {
        return CommandRun.save(folder, "d.json", CommandRun.DESIGN.replace("Rest", "Zoë 巡"))
                .toString();
    }

    private TerminalCapabilities run(String property, String value, String... args) {
        Properties system = new Properties();
        system.putAll(Map.of("native.encoding", "Cp1252", property, value));
        TerminalCapabilities capabilities = TerminalCapabilities.onWindows(system, true, true);
        Main.run(new Terminal(InputStream.nullInputStream(), out, err, capabilities), args);
        return capabilities;
    }
}
