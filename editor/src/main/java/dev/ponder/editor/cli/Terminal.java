package dev.ponder.editor.cli;

import dev.ponder.file.UnreadableException;
import dev.ponder.text.Names;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The standard streams of a command. Lines end in LF, and control characters in users' text are escaped. */
final class Terminal {
    /** The style of a line, as an ANSI code. */
    enum Tone {
        PLAIN("0"),
        STRONG("1"),
        FAINT("2"),
        GOOD("1;32"),
        BAD("1;31");

        private final String code;

        Tone(String code) {
            this.code = code;
        }
    }

    private final InputStream in;
    private final Writer out;
    private final PrintStream err;
    private final TerminalCapabilities capabilities;
    private volatile boolean readerHasLeft;
    private volatile @Nullable Consumer<String> noteListener;

    Terminal(InputStream in, OutputStream out, OutputStream err, TerminalCapabilities capabilities) {
        this.in = in;
        this.out = new BufferedWriter(new OutputStreamWriter(out, capabilities.outCharset()), 1 << 16);
        this.err = new PrintStream(err, true, capabilities.errCharset());
        this.capabilities = capabilities;
    }

    /** Returns whether the output can hold an {@link AlternateScreen}. */
    boolean canRedraw() {
        return capabilities.canRedraw().getAsBoolean();
    }

    InputStream in() {
        return in;
    }

    /** Writes a line, which may wait for {@link #flush}. */
    void print(String line) {
        print(Tone.PLAIN, line);
    }

    void print(Tone tone, String line) {
        write(styled(tone, line) + "\n");
    }

    /** Returns the text with control characters escaped, and in colour where the terminal has it. */
    String styled(Tone tone, String text) {
        String safe = SafeText.of(text);
        return capabilities.coloured() && tone != Tone.PLAIN ? "\033[" + tone.code + "m" + safe + "\033[0m" : safe;
    }

    /** Writes text with its control characters, so users' text in it must come from {@link #styled}. */
    void write(String text) {
        try {
            out.write(SafeText.encodable(text, capabilities.outCharset()));
        } catch (IOException e) {
            writeFailed(e);
        }
    }

    void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            writeFailed(e);
        }
    }

    /** Returns a writer for picocli's help. Each flush prints its text as whole lines. */
    PrintWriter writer() {
        return new PrintWriter(
                new StringWriter() {
                    @Override
                    public void flush() {
                        toString().lines().forEach(Terminal.this::print);
                        getBuffer().setLength(0);
                        Terminal.this.flush();
                    }
                },
                true);
    }

    /** Returns whether the output is a pipe that its reader, such as {@code head}, has closed. */
    boolean readerHasLeft() {
        return readerHasLeft;
    }

    private void writeFailed(IOException failure) {
        String reason = UnreadableException.reason(failure);
        if (!Names.key(reason).contains("pipe")) {
            throw new BadInputException("the output cannot be written: " + reason);
        }
        readerHasLeft = true;
    }

    /** Prints a line of status on standard error. */
    void note(String line) {
        Consumer<String> listener = noteListener;
        if (listener == null) {
            err.print(SafeText.encodable(SafeText.of(line), capabilities.errCharset()) + "\n");
        } else {
            listener.accept(line);
        }
    }

    /** Sends notes to a listener in place of standard error, until it is called with null. */
    void divertNotes(@Nullable Consumer<String> listener) {
        noteListener = listener;
    }

    void warn(String line) {
        note("warning: " + line);
    }

    void complain(List<String> lines) {
        note("ponder: " + lines.get(0));
        lines.stream().skip(1).forEach(line -> note("  " + line));
    }
}
