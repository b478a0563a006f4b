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
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The standard streams. What is written is UTF-8 with LF in every locale, and holds nothing that a terminal obeys. */
final class Terminal {
    /** How a line looks where there is colour. */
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
    private final boolean coloured;
    private volatile boolean readerHasLeft;

    Terminal(InputStream in, OutputStream out, OutputStream err, boolean coloured) {
        this.in = in;
        this.out = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8), 1 << 16);
        this.err = new PrintStream(err, true, StandardCharsets.UTF_8);
        this.coloured = coloured;
    }

    InputStream in() {
        return in;
    }

    /** Writes a line, which may wait for {@link #flush}. */
    void print(String line) {
        print(Tone.PLAIN, line);
    }

    void print(Tone tone, String line) {
        String safe = Printable.of(line);
        try {
            out.write(coloured && tone != Tone.PLAIN ? "\033[" + tone.code + "m" + safe + "\033[0m\n" : safe + "\n");
        } catch (IOException e) {
            lose(e);
        }
    }

    void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            lose(e);
        }
    }

    /** Returns a writer for code that knows no terminal. What it holds is printed, as whole lines, at each flush. */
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

    /** Returns whether the output went to a program such as {@code head}, which has had enough. */
    boolean readerHasLeft() {
        return readerHasLeft;
    }

    private void lose(IOException failure) {
        String reason = UnreadableException.reason(failure);
        if (!Names.key(reason).contains("pipe")) {
            throw new BadInput("the output cannot be written: " + reason);
        }
        readerHasLeft = true;
    }

    /** Says on standard error how things are going. */
    void note(String line) {
        err.print(Printable.of(line) + "\n");
    }

    void warn(String line) {
        note("warning: " + line);
    }

    void complain(List<String> lines) {
        note("ponder: " + lines.get(0));
        lines.stream().skip(1).forEach(line -> note("  " + line));
    }
}
