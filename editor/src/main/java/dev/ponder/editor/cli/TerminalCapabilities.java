package dev.ponder.editor.cli;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.Properties;
import java.util.function.BooleanSupplier;
import picocli.CommandLine;

/**
 * What the standard streams can show. Files and pipes always get UTF-8, and a Windows console gets its own code page.
 *
 * @param canRedraw whether standard output can hold an {@link AlternateScreen}; asked only when needed, as it is slow
 */
record TerminalCapabilities(Charset outCharset, Charset errCharset, boolean coloured, BooleanSupplier canRedraw) {
    static final TerminalCapabilities PLAIN =
            new TerminalCapabilities(StandardCharsets.UTF_8, StandardCharsets.UTF_8, false, () -> false);

    static TerminalCapabilities detect() {
        boolean ansi = CommandLine.Help.Ansi.AUTO.enabled();
        return System.getProperty("os.name").startsWith("Windows")
                ? onWindows(System.getProperties(), ansi, System.getenv("WT_SESSION") != null)
                : new TerminalCapabilities(
                        StandardCharsets.UTF_8, StandardCharsets.UTF_8, ansi, TerminalCapabilities::isUnixTerminal);
    }

    /** On Windows, picocli reports {@code ansi} whenever TERM names an xterm, even if the output is redirected. */
    static TerminalCapabilities onWindows(Properties system, boolean ansi, boolean inWindowsTerminal) {
        Optional<Charset> console = codePage(system, "stdout");
        return new TerminalCapabilities(
                console.orElse(StandardCharsets.UTF_8),
                codePage(system, "stderr").orElse(StandardCharsets.UTF_8),
                ansi && console.isPresent(),
                () -> inWindowsTerminal && console.isPresent());
    }

    /**
     * Returns the code page of the stream's console, or nothing if it is redirected. Java 17 and 18 set a property only for
     * a console. Later versions always set one, and copy native.encoding into it for a redirected stream.
     */
    private static Optional<Charset> codePage(Properties system, String stream) {
        return Optional.ofNullable(system.getProperty(stream + ".encoding"))
                .filter(name -> !name.equals(system.getProperty("native.encoding")))
                .or(() -> Optional.ofNullable(system.getProperty("sun." + stream + ".encoding")))
                .map(name -> Charset.isSupported(name) ? Charset.forName(name) : StandardCharsets.US_ASCII);
    }

    /** System.console() will not do: it depends on standard input too, and Java 22 to 24 give a pipe one. */
    private static boolean isUnixTerminal() {
        try {
            return !"dumb".equals(System.getenv("TERM"))
                    && new ProcessBuilder("sh", "-c", "test -t 1")
                                    .redirectOutput(ProcessBuilder.Redirect.INHERIT)
                                    .start()
                                    .onExit()
                                    .join()
                                    .exitValue()
                            == 0;
        } catch (IOException e) {
            return false;
        }
    }
}
